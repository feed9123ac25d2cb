"""Common mistakes. Only their outputs and explanations are handed out."""

import numpy as np
import solution

from grader import mistake


@mistake("affine_forward", "omits the bias")
def omit_bias(X, W, b):
    """Your result matches the matrix product alone.

    Next: follow b from the arguments to your result.
    """
    return solution.affine_forward(X, W, 0)


@mistake("affine_backward", "averages the gradients over the examples")
def average_gradients(dout, cache):
    """Your dW and db match dividing by m. The loss has already done so, inside dout.

    Next: check how each example contributes to the gradient of a shared parameter.
    """
    dX, dW, db = solution.affine_backward(dout, cache)
    return dX, dW / len(dout), db / len(dout)


@mistake("relu_backward", "applies ReLU to the gradient")
def rectify_gradient(dout, cache):
    """Your result matches removing the negative entries of dout.

    Next: check which array decides where the slope is 0.
    """
    return np.maximum(dout, 0)


@mistake("dropout_forward", "does not rescale the kept entries")
def omit_rescaling(X, drop_probability, training, rng):
    """Your result matches a mask alone, which makes the expected output smaller than X.

    Next: work out the expected value of one entry of your output.
    """
    out, cache = solution.dropout_forward(X, drop_probability, training, rng)
    return out * (1 - drop_probability * training), cache


@mistake("dropout_forward", "keeps entries with probability drop_probability")
def swap_probabilities(X, drop_probability, training, rng):
    """Your result matches reading drop_probability as the probability of keeping an entry.

    Next: check what your function does when drop_probability is near 0.
    """
    return solution.dropout_forward(X, 1 - drop_probability, training, rng)


@mistake("dropout_backward", "does not rescale the gradient")
def omit_gradient_scale(dout, cache):
    """Your result matches the mask of the forward pass without its scale.

    Next: differentiate one kept entry of the output with respect to its input.
    """
    return dout * (cache != 0)


@mistake("softmax_loss", "does not divide the gradient by m")
def sum_gradient(scores, y):
    """Your loss is the mean over the examples, but your gradient matches that of their sum.

    Next: compare your gradient with estimate_gradient.
    """
    loss, dscores = solution.softmax_loss(scores, y)
    return loss, dscores * len(y)


@mistake("estimate_gradient", "divides by one step")
def divide_by_one_step(f, X, step):
    """Your result matches twice the central difference.

    Next: check how far apart your two points are.
    """
    return 2 * solution.estimate_gradient(f, X, step)


@mistake("TwoLayerNet", "does not use dropout in training")
class OmitsDropout(solution.TwoLayerNet):
    """Your loss and gradients match a network without its dropout layer.

    Next: check the arguments that compute_loss passes to dropout_forward.
    """

    def compute_loss(self, X, y, rng):
        return solution.TwoLayerNet(self.params).compute_loss(X, y, rng)


@mistake("train_network", "skips the shorter last batch")
def skip_last_batch(net, X, y, learning_rate, epoch_count, batch_size, rng):
    """Your result matches training on full batches only, so the last rows are never used.

    Next: list your batches for 7 rows and a batch_size of 4.
    """
    end = len(X) - len(X) % batch_size
    return solution.train_network(
        net, X[:end], y[:end], learning_rate, epoch_count, batch_size, rng
    )


@mistake("train_network", "adds the gradient")
def ascend_gradient(net, X, y, learning_rate, epoch_count, batch_size, rng):
    """Your result matches steps along the gradient, which increase the loss.

    Next: check the sign of your update.
    """
    return solution.train_network(net, X, y, -learning_rate, epoch_count, batch_size, rng)
