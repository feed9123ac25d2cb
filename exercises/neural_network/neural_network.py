"""A two-layer neural network

README.md explains each function. To check your work, run: grader check
"""

import numpy as np


def affine_forward(X, W, b):
    """A fully connected layer. X is (m, n), W is (n, h) and b is (h,).

    Returns (out, cache): the (m, h) outputs, and anything that your affine_backward needs.

    Example:
        X = np.array([[-1.06, -2.42, 2.45, 1.21, 0.33, 0.31, -1.31],
                      [0.72, 0.53, 1.12, -2.16, -1.19, 2.53, -0.4],
                      [1.97, -1.77, -2.34, 1.89, 0.81, -0.37, 0.59],
                      [2.34, -2.47, 1.14, -0.47, -0.45, -2.61, -1.92],
                      [-2.74, -2.46, -2.19, 2.89, 1.97, 2.63, 2.59]])
        W = np.array([[-0.59, -2.85, -2.0],
                      [0.61, 0.2, 0.87],
                      [1.56, 2.59, 2.23],
                      [-0.91, 1.82, 0.02],
                      [-1.86, -0.3, -0.9],
                      [1.45, 2.23, -0.79],
                      [0.37, 2.58, 0.09]])
        b = np.array([1.79, 0.73, 1.67])
        out, _cache = affine_forward(X, W, b)
        # out is np.array([[3.0111, 9.0272, 6.5125],
        #                  [11.135, 2.7205, 2.1818],
        #                  [-7.6471, -7.4052, -9.3739],
        #                  [-2.5491, -14.975, -0.332],
        #                  [-3.0327, 19.591, -3.4337]])
    """
    raise NotImplementedError


def affine_backward(dout, cache):
    """Backpropagate dout, (m, h), with the cache from your affine_forward.

    Returns (dX, dW, db), in the shapes of X, W and b. Do not divide by m: the loss does that.

    Example:
        X = np.array([[0.69, 0.5, -0.56],
                      [-1.33, 0.85, 0.8],
                      [-2.53, -2.46, 2.79],
                      [2.19, -1.42, 2.15],
                      [0.64, -1.92, -0.23]])
        W = np.array([[2.19, -2.57],
                      [1.62, -0.84],
                      [0.12, -2.28]])
        b = np.array([0.37, 1.26])
        dout = np.array([[0.54, -2.43],
                         [-1.96, 1.09],
                         [-1.76, 2.76],
                         [0.92, -1.13],
                         [1.97, 0.14]])
        _out, cache = affine_forward(X, W, b)
        dX, dW, db = affine_backward(dout, cache)
        # dX is np.array([[7.4277, 2.916, 5.6052],
        #                 [-7.0937, -4.0908, -2.7204],
        #                 [-10.948, -5.1696, -6.504],
        #                 [4.9189, 2.4396, 2.6868],
        #                 [3.9545, 3.0738, -0.0828]])
        # dW is np.array([[10.708, -12.494],
        #                 [-2.1552, -5.7423],
        #                 [-5.2559, 7.4715]])
        # db is np.array([-0.29, 0.43])
    """
    raise NotImplementedError


def relu_forward(X):
    """Replace the negative entries of X, (m, h), with 0.

    Returns (out, cache): a new array, and anything that your relu_backward needs.

    Example:
        X = np.array([[-0.24, 1.01, 0.57, 0.29],
                      [-0.87, -0.27, -2.78, 1.37],
                      [-1.94, 2.49, -0.49, 0.93],
                      [-1.21, -2.69, 2.16, -0.54],
                      [-2.66, 2.75, 0.71, 0.83],
                      [2.0, -1.91, 1.62, -0.43]])
        out, _cache = relu_forward(X)
        # out is np.array([[0.0, 1.01, 0.57, 0.29],
        #                  [0.0, 0.0, 0.0, 1.37],
        #                  [0.0, 2.49, 0.0, 0.93],
        #                  [0.0, 0.0, 2.16, 0.0],
        #                  [0.0, 2.75, 0.71, 0.83],
        #                  [2.0, 0.0, 1.62, 0.0]])
    """
    raise NotImplementedError


def relu_backward(dout, cache):
    """Backpropagate dout with the cache from your relu_forward. The slope at exactly 0 is 0.

    Returns dX, a new array in the shape of X.

    Example:
        X = np.array([[2.0, -1.0, 0.0],
                      [0.5, 3.0, -4.0]])
        dout = np.array([[1.0, 2.0, 3.0],
                         [-4.0, 5.0, -6.0]])
        _out, cache = relu_forward(X.copy())
        dX = relu_backward(dout, cache)
        # dX is np.array([[1.0, 0.0, 0.0],
        #                 [-4.0, 5.0, 0.0]])
    """
    raise NotImplementedError


def dropout_forward(X, drop_probability, training, rng):
    """Inverted dropout.

    X:                (m, h) activations
    drop_probability: the probability that an entry is set to 0; at least 0, and below 1
    training:         if true, drop each entry independently, and scale the others so that the
                      expected output is X; if false, the output equals X
    rng:              a NumPy Generator; any sampling method is accepted, but do not seed it again

    Returns (out, cache): the (m, h) outputs, and anything that your dropout_backward needs.

    Example:
        drop_probability = 0.272
        rng = np.random.default_rng()
        X = np.tile([1.0, -2.0], (100, 40))
        out, _cache = dropout_forward(X.copy(), drop_probability, True, rng)
        second_out, _cache = dropout_forward(X.copy(), drop_probability, True, rng)
        is_dropped = out == 0
        results = {}
        results['dropped_fraction'] = is_dropped.mean()
        results['scale_of_kept_entries'] = (out / X)[~is_dropped].mean()
        results['rows_differ'] = bool((is_dropped != is_dropped[:1]).any())
        results['columns_differ'] = bool((is_dropped != is_dropped[:, :1]).any())
        results['calls_differ'] = bool((out != second_out).any())
        result = results
        # result is about {'dropped_fraction': 0.2715,
        #                  'scale_of_kept_entries': 1.3736,
        #                  'rows_differ': True,
        #                  'columns_differ': True,
        #                  'calls_differ': True}
    """
    raise NotImplementedError


def dropout_backward(dout, cache):
    """Backpropagate dout with the cache from your dropout_forward, called with training=True.

    Returns dX, a new array in the shape of X.

    Example:
        dout = np.tile(dout, (8, 8))
        out, cache = dropout_forward(np.full(dout.shape, 3.0), drop_probability, True, rng)
        ratios = dropout_backward(dout, cache) / dout
        results = {}
        kept = ratios[out != 0]
        results['dX_over_dout_where_kept'] = [kept.min(), kept.max()]
        results['dX_over_dout_where_dropped'] = abs(ratios[out == 0]).max()
        result = results
    """
    raise NotImplementedError


def softmax_loss(scores, y):
    """The cross-entropy of the softmax of each row, AVERAGED over the m examples.

    scores: (m, K) scores, which may be in the thousands
    y:      (m,) integer labels, from 0 to K - 1

    Returns (loss, dscores): one number, and its (m, K) gradient.

    Example:
        scores = np.array([[1000.0, 1001.0, 1002.0],
                           [-2000.0, -2001.0, -2000.0]])
        y = np.array([2, 1])
        loss, dscores = softmax_loss(scores, y)
        # loss is 1.1348
        # dscores is np.array([[0.045015, 0.12236, -0.16738],
        #                      [0.21116, -0.42232, 0.21116]])
    """
    raise NotImplementedError


def estimate_gradient(f, X, step):
    """Estimate the gradient of f at X by CENTRAL differences, one entry at a time.

    f:    a function from an array in the shape of X to one number
    X:    a float array of any shape; it must have its original values when you return
    step: how far to move an entry in each direction

    Returns an array in the shape of X.

    Example:
        f = lambda x: np.sum(x**3)
        X = np.array([1.0, 2.0])
        step = 0.1
        gradient = estimate_gradient(f, X, step)
        # gradient is np.array([3.01, 12.01])
    """
    raise NotImplementedError


class TwoLayerNet:
    """The layers affine, ReLU, dropout and affine, in that order. Call your layer functions.

    params is a dict of arrays: "W1" (n, h), "b1" (h,), "W2" (h, K) and "b2" (K,).

    Example:
        params = {'W1': np.array([[1.0, 0.0],
                                  [0.0, 1.0]]),
                  'b1': np.array([1.0, -1.0]),
                  'W2': np.array([[1.0, 0.0, -1.0],
                                  [0.0, 1.0, -1.0]]),
                  'b2': np.array([0.0, 0.2, 0.5])}
        X = np.array([[0.0, 2.0],
                      [-3.0, -2.0],
                      [-3.0, 1.5],
                      [2.0, 0.0],
                      [0.0, 4.0]])
        net = TwoLayerNet(params, drop_probability=0.75)
        result = net.predict(X)
        # result is np.array([1, 2, 1, 0, 1])
    """

    def __init__(self, params, drop_probability=0.0):
        self.params = {name: np.array(value, dtype=float) for name, value in params.items()}
        self.drop_probability = drop_probability

    def compute_loss(self, X, y, rng):
        """A forward and a backward pass in training mode. There is no weight penalty.

        X:   (m, n) examples
        y:   (m,) integer labels
        rng: the Generator for dropout_forward

        Returns (loss, grads): the softmax loss, and a dict with the keys and shapes of params.
        """
        raise NotImplementedError

    def predict(self, X):
        """The class with the highest score for each row of X, without dropout, as (m,) integers."""
        raise NotImplementedError


def train_network(net, X, y, learning_rate, epoch_count, batch_size, rng):
    """Update net.params by mini-batch gradient descent, with one step for each batch.

    net:           a TwoLayerNet
    X, y:          (m, n) examples and (m,) labels; do NOT shuffle them
    learning_rate: the multiple of the gradient that a step subtracts
    epoch_count:   the number of passes over the examples
    batch_size:    each batch is the next batch_size rows; the last of an epoch may have fewer
    rng:           the Generator for net.compute_loss

    Returns a list with the loss of every batch, each from BEFORE its step.

    Example:
        net = TwoLayerNet(params)
        rng = np.random.default_rng(0)
        losses = train_network(net, X, y, learning_rate, epoch_count, batch_size, rng)
        result = {'losses': np.array(losses), **net.params}
    """
    raise NotImplementedError


# Exercise neural_network, build b6200c7b89ec
