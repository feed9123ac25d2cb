title: Softmax regression
seed: 77846fc540cba12b412fe03328fe16bc
packages: [numpy, scipy]

parts:
  softmax:
    points: 20
    returns: [P]
    forbid: [scipy.special]
    integers: [Z]
    inputs: {Z: [m, K]}
    sizes: {m: [2, 7], K: [3, 6]}
    edges:
      One example: {m: 1}
      A square Z: {m: 4, K: 4}
    checks:
      - title: Scores near zero
        inputs: {Z: {shape: [m, K], between: [-1, 1]}}
        examples:
          - {Z: [[0, 1, 2], [3, 0, 0]]}
      - title: Scores in the thousands
        recipe: draw_distant_scores
        weight: 2
        examples:
          - {Z: [[1000, 1001, 1002], [-2000, -2003, -2003], [900, 0, -900], [0, 1, 0]]}
      - title: Moderate scores of both signs
    stress_cases:
      - example: {Z: [[0, -12, 1], [13, 0, 12]]}

  one_hot:
    points: 10
    returns: [Y]
    vectors: [y]
    inputs:
      y: {shape: [m], between: [0, K - 1], whole: true}
      num_classes: K
    sizes: {m: [5, 9], K: [3, 6]}
    edges:
      One example: {m: 1}
      As many examples as classes: {m: 4, K: 4}
    checks:
      - title: Marks each label's column
        weight: 3
        examples:
          - {y: [2, 0, 1, 2], num_classes: 3}
          - {y: [1, 3, 1], num_classes: 5}
      - title: Refuses a label that is not a class
        raises: ValueError
        examples:
          - {y: [1, 3, 2, 1], num_classes: 3}
          - {y: [0, -1, 2], num_classes: 4}
          - {y: [6, 0, 1], num_classes: 2}

  cross_entropy:
    points: 25
    returns: [J, dW, db]
    gradients:
      - {output: dW, of: J, by: W}
      - {output: db, of: J, by: b}
    integers: [X, Y]
    recipe: draw_regularised_inputs
    sizes: {m: [6, 9], n: [2, 5], K: [3, 5]}
    edges: &edges
      One example: {m: 1}
      One feature: {n: 1}
      A square X and W: {m: 4, n: 4, K: 4}
    checks:
      - title: Without a penalty
        inputs: {lambda_: 0}
        examples:
          - {W: [[1, 0, -1]], b: [0, 1, 2], X: [[0], [1]], Y: [[0, 0, 1], [1, 0, 0]], lambda_: 0}
      - title: With a penalty
        examples:
          - {W: [[1, 0, -1]], b: [0, 1, 2], X: [[0], [1]], Y: [[0, 0, 1], [1, 0, 0]], lambda_: 3}
    stress: []
    stress_cases:
      # Confident and wrong. Beside this penalty, clipping P shows and adding 1e-8 to it does not.
      - example: {W: [[6.2, -6.2]], b: [0, 0.5], X: [[1], [-1], [0]], Y: [[0, 1], [1, 0], [0, 1]], lambda_: 120}
      - example: {W: [[1, 0], [0.001, -0.001]], b: [0, 1], X: [[1, 1500], [1, -1200]], Y: [[0, 1], [1, 0]], lambda_: 2}
      - {recipe: draw_moderate_scores, sizes: {m: 3, n: 12, K: 13}}
      - {recipe: draw_moderate_scores, sizes: {m: 2, n: 110, K: 3}}
      - {recipe: draw_moderate_scores, sizes: {m: 3, n: 2, K: 110}}
      - {recipe: draw_moderate_scores, sizes: {m: 1100, n: 1, K: 2}}

  train:
    points: 20
    minimises: cross_entropy
    returns: [W, b]
    judge: same_model
    vectors: [y]
    tolerance: {absolute: 0.03, relative: 0}
    seconds: 10
    # Training is slow, so each check draws one public case and one twin.
    draws: 1
    twins: 1
    recipe: draw_overlapping_classes
    sizes: {m: [18, 26], n: [2, 3], K: [4, 5]}
    edges:
      One feature: {n: 1}
    checks:
      - title: Finds the best weights and biases
        examples:
          - X: [[-1.5], [-1], [-0.5], [0], [0.5], [1], [1.5]]
            y: [0, 0, 1, 0, 0, 1, 2]
            num_classes: 3
            lambda_: 2
    stress: []
    stress_cases:
      # More features than examples, and the first is constant.
      - example: {X: [[1, 0.5, -1, 0.2], [1, -1, 0.3, 0.8], [1, 0.4, 0.9, -1]], y: [0, 1, 1], num_classes: 2, lambda_: 1}
      - {sizes: {m: 11, n: 1, K: 11}, recipe: draw_every_class}
      - {sizes: {m: 105, n: 1, K: 2}, recipe: sort_by_class}

  predict:
    points: 10
    uses: [softmax]
    returns: [labels]
    recipe: draw_untied_classes
    sizes: {m: [9, 14], n: [2, 5], K: [3, 7]}
    edges: *edges
    checks:
      - title: Picks the likeliest class
        weight: 2
        examples:
          - {W: [[-1, 0, 2]], b: [0, 1, -1], X: [[-2], [0], [0.5], [3]]}
      - title: Gives a tie to the lowest label
        recipe: draw_tied_classes
        examples:
          - {W: [[-1, 0, 2]], b: [0, 1, -1], X: [[-1], [1], [2], [0]]}
      - title: Picks among many classes
        weight: 2
        sizes: {m: [13, 17], K: [7, 11]}
    stress: []
    stress_cases:
      # Clipping the scores would make these ties.
      - example: {W: [[120, 135]], b: [0, 0], X: [[1], [-1]]}
      - example: {W: [[1, 1], [0, 0.001]], b: [0, -1.5], X: [[1, 2000], [1, 1200], [1, -900]]}
      - {recipe: draw_classifiers, sizes: {m: 12, n: 110, K: 3}}
      - {recipe: draw_classifiers, sizes: {m: 1100, n: 2, K: 3}}
      - {recipe: draw_classifiers, sizes: {m: 12, n: 2, K: 110}}

  split:
    points: 10
    returns: [X_train, y_train, X_test, y_test]
    recipe: draw_split_inputs
    sizes: {m: [7, 13], n: [2, 4]}
    edges:
      One feature: {n: 1}
    checks:
      - title: Shuffles, then holds out the last examples
        examples:
          - X: [[0, 5], [10, 15], [20, 25], [30, 35]]
            y: [2, 0, 1, 1]
            order: [2, 0, 3, 1]
            test_share: 0.4
          - {X: [[7], [8], [9], [6]], y: [0, 3, 1, 2], order: [3, 1, 0, 2], test_share: 0.5}
    stress_cases:
      - {sizes: {m: 1103, n: 1}}

  accuracy:
    points: 5
    returns: [share]
    vectors: [predictions, y]
    recipe: draw_mostly_correct_predictions
    sizes: {m: [7, 15]}
    edges: {}
    checks:
      - title: Gives the share that is right
        examples:
          - {predictions: [2, 0, 1, 1, 0], y: [2, 1, 1, 1, 2]}

pictures:
  - title: Your code, telling noisy shapes apart
    caption: >-
      Four shapes under heavy noise, 240 images to train on and 160 held out. The model has partly
      learned the noise of its training images, so only the held-out figure says how good it is.
    data: draw_noisy_shapes
    run:
      sets: split(images.reshape(-1, 49) / 16, labels, order, 0.4)
      model: train(sets[0], sets[1], 4, 20.0)
    show:
      - label: Training accuracy
        percent: accuracy(predict(*model, sets[0]), sets[1])
      - label: Held-out accuracy
        percent: accuracy(predict(*model, sets[2]), sets[3])
      - label: The shapes, without noise
        images: shapes
        captions: names
      - label: Some of the images
        images: images[:8]
        captions: "[names[label] for label in labels[:8]]"
      - label: The weights for each shape
        images: np.transpose(model[0]).reshape(4, 7, 7)
        captions: names
