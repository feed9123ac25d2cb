import torch
from torch import nn


def _create_network(feature_count):
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(feature_count, 16), nn.Tanh(), nn.Linear(16, 1)).double()


def evaluate_network(submission, X, y):
    return submission.compute_loss(_create_network(X.shape[1]), torch.tensor(X), torch.tensor(y))


def fit_network(submission, X, y):
    network = _create_network(X.shape[1])
    submission.train_network(network, torch.tensor(X), torch.tensor(y))
    return network(torch.tensor(X))
