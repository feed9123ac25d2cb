title: A two-layer neural network
seed: e464a2c7d3e1b8fdf8f142e849bc635d
given: [TwoLayerNet.__init__]

parts:
  affine_forward:
    points: 5
    driver: run_affine_forward
    returns: [out]
    inputs: {X: [m, n], W: [n, h], b: [h]}
    stress: []

  affine_backward:
    points: 15
    driver: run_affine_backward
    returns: [dX, dW, db]
    inputs: {X: [m, n], W: [n, h], b: [h], dout: [m, h]}
    stress: []

  relu_forward:
    points: 5
    driver: run_relu_forward
    returns: [out]
    inputs: {X: [m, h]}
    stress: []

  relu_backward:
    points: 5
    driver: run_relu_backward
    returns: [dX]
    inputs: {X: [m, h], dout: [m, h]}
    stress: []
    checks:
      - title: Passes the gradient where the input is positive
        examples:
          - {X: [[2, -1, 0], [0.5, 3, -4]], dout: [[1, 2, 3], [-4, 5, -6]]}

  dropout_forward:
    points: 10
    tolerance: {absolute: 0.045, relative: 0}
    inputs: {rng: {generator: true}}
    checks:
      - title: Drops and rescales in training mode
        driver: measure_dropout
        inputs: {drop_probability: {between: [0.25, 0.4]}}
        weight: 3
      - title: Changes nothing in test mode
        driver: run_dropout_in_test_mode
        inputs: {X: [m, h], drop_probability: {between: [0.25, 0.4]}}

  dropout_backward:
    points: 5
    driver: run_dropout_backward
    inputs:
      dout: {shape: [m, h], between: [0.5, 3]}
      drop_probability: {between: [0.25, 0.4]}
      rng: {generator: true}

  softmax_loss:
    points: 15
    returns: [loss, dscores]
    gradients: [{output: dscores, of: loss, by: scores}]
    inputs:
      scores: [m, K]
      y: {shape: [m], between: [0, K - 1], whole: true}
    sizes: {K: [3, 6]}
    stress: []
    checks:
      - title: Scores in the thousands
        examples_only: true
        examples:
          - {scores: [[1000, 1001, 1002], [-2000, -2001, -2000]], y: [2, 1]}
      - title: The mean loss and its gradient
        weight: 3

  estimate_gradient:
    points: 10
    returns: [gradient]
    inputs:
      f: {function: ["np.sum(x**3)", "np.sum(np.sin(x)) ** 2"]}
      step: {between: [0.05, 0.2]}
    sizes: {m: [2, 4], n: [2, 4]}
    stress: []
    checks:
      - title: A vector
        inputs: {X: [n]}
        examples:
          - {f: "np.sum(x**3)", X: [1, 2], step: 0.1}
      - title: A matrix
        inputs: {X: [m, n]}

  TwoLayerNet:
    points: 20
    random: false
    recipe: draw_batch
    sizes: {m: [6, 9], n: [2, 4], h: [4, 6], K: [3, 4]}
    stress: []
    checks:
      - title: Predicts without dropout
        driver: predict_classes
        sizes: {m: [14, 18]}
        examples:
          - params: {W1: [[1, 0], [0, 1]], b1: [1, -1], W2: [[1, 0, -1], [0, 1, -1]], b2: [0, 0.2, 0.5]}
            X: [[0, 2], [-3, -2], [-3, 1.5], [2, 0], [0, 4]]
      - title: The loss and gradients without dropout
        driver: compute_network_loss
        weight: 2
      - title: Calls the dropout layer in both passes
        driver: compute_loss_with_fixed_dropout

  train_network:
    points: 10
    random: false
    driver: run_training
    stress: []
    twins: 1
    checks:
      - title: Trains on handwritten digits
        recipe: draw_digit_batch
        inputs: {learning_rate: {between: [0.1, 0.3]}, epoch_count: 2, batch_size: 6}
        sizes: {batch_count: [2, 3], h: [4, 5]}
      - title: Includes a shorter last batch
        recipe: draw_batch
        inputs: {learning_rate: {between: [0.1, 0.3]}, epoch_count: 3, batch_size: 4}
        sizes: {m: [5, 7], n: [2, 3], h: [3, 4], K: 3}

pictures:
  - title: Your network, reading handwritten digits
    caption: >-
      24 hidden units with 20% dropout, trained on 350 images of 8 x 8 pixels and tested on 150
      others. Data: Optical Recognition of Handwritten Digits, by E. Alpaydin and C. Kaynak
      (CC BY 4.0, doi 10.24432/C50P49).
    data: load_digits_and_params
    run:
      X: images / 16
      y: labels.astype(int)
      net: TwoLayerNet(dict(W1=W1, b1=b1, W2=W2, b2=b2), 0.2)
      losses: train_network(net, X[:350], y[:350], 0.5, 20, 50, np.random.default_rng(0))
      predictions: np.asarray(net.predict(X[350:]))
      changes: (net.params["W1"] - W1).T
    show:
      - label: Held-out accuracy
        percent: np.mean(predictions == y[350:])
      - label: Mean loss (your dropout draws may differ)
        curve: np.reshape(losses, (20, -1)).mean(axis=1)
        x: np.arange(1, 21)
        x_label: epoch
      - label: Held-out digits and their predicted classes
        images: images[350:360].reshape(-1, 8, 8)
        captions: predictions
      - label: What the 10 most changed hidden units have learnt
        images: changes[np.argsort(-abs(changes).sum(axis=1))[:10]].reshape(-1, 8, 8)
