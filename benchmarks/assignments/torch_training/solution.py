import torch


def compute_loss(network, X, y):
    """The mean squared error of the predictions of network for the rows of X."""
    return ((network(X)[:, 0] - y) ** 2).mean()


def train_network(network, X, y):
    """Take 30 steps of gradient descent on compute_loss, with a learning rate of 0.01."""
    optimiser = torch.optim.SGD(network.parameters(), lr=0.01)
    for _ in range(30):
        optimiser.zero_grad()
        compute_loss(network, X, y).backward()
        optimiser.step()
