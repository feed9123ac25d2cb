title: One-vs-all logistic regression
seed: e2a433da9c79f408153faf77a04262b0
packages: [numpy, scipy]

parts:
  sigmoid:
    points: 15
    any_shape: [z]
    integers: [z]
    edges: {}
    sizes: {m: [3, 8]}
    checks:
      - title: Scores near zero
        inputs: {z: {shape: [m], between: [-1, 1]}}
        examples:
          - {z: [0, 1, -1]}
      - title: Scores of both signs, small and large
        recipe: draw_spread_scores
        examples:
          - {z: [-4, -2, 0.5, 3]}
    advice:
      - example: {z: [-800, 800]}
        message: >-
          sigmoid fails for scores as large as 800, because the exponential overflows.
          Training can reach such scores. Look for a form that stays finite at both ends.
    stress_cases:
      - example: {z: [-13, -11, 11, 13]}

  lr_cost_function:
    points: 35
    uses: [sigmoid]
    returns: [J, grad]
    gradients: [{output: grad, of: J, by: theta}]
    vectors: [theta, y]
    integers: [theta, X, y, lambda_]
    recipe: draw_regularised_inputs
    sizes: {m: [5, 9], n: [3, 5]}
    edges:
      One example: {m: 1}
      One feature: {n: 2}
      A square X: {m: 4, n: 4}
    checks:
      - title: Without a penalty
        inputs: {lambda_: 0}
        examples:
          - {theta: [0.5, -1], X: [[1, 0], [1, 1], [1, 3]], y: [1, 1, 0], lambda_: 0}
      - title: With a penalty
        examples:
          - {theta: [0.5, -1], X: [[1, 0], [1, 1], [1, 3]], y: [1, 1, 0], lambda_: 5}
          - theta: [-2, -1, 1, 2]
            X:
              - [1, 0.1, 0.6, 1.1]
              - [1, 0.2, 0.7, 1.2]
              - [1, 0.3, 0.8, 1.3]
              - [1, 0.4, 0.9, 1.4]
              - [1, 0.5, 1.0, 1.5]
            y: [1, 0, 1, 0, 1]
            lambda_: 3
    advice:
      - example: {theta: [0, 40], X: [[1, 1], [1, -1]], y: [0, 0], lambda_: 0}
        message: >-
          lr_cost_function is right for moderate scores, but not for a score of 40: the sigmoid
          rounds to exactly 1 there, so log(1 - h) loses its value. Look up np.logaddexp.
    stress: []
    stress_cases:
      # Confident and wrong. Beside this penalty, clipping h shows and adding 1e-8 to it does not.
      - example: {theta: [0.5, -12.5], X: [[1, 1], [1, -1], [1, 0]], y: [1, 0, 1], lambda_: 60}
      - example: {theta: [0.5, 0.002, -1], X: [[1, 1500, 1], [1, -1200, 1]], y: [0, 1], lambda_: 2}
      - {recipe: draw_moderate_scores, sizes: {m: 3, n: 12}}
      - {recipe: draw_moderate_scores, sizes: {m: 2, n: 110}}
      - {recipe: draw_moderate_scores, sizes: {m: 1100, n: 2}}

  one_vs_all:
    points: 30
    uses: [lr_cost_function]
    minimises: lr_cost_function
    returns: [all_theta]
    vectors: [y]
    integers: [X]
    tolerance: {absolute: 0.03, relative: 0}
    seconds: 10
    # Training is slow, so each check draws one public case and one twin.
    draws: 1
    twins: 1
    recipe: draw_overlapping_classes
    sizes: {m: [10, 14], n: [3, 4], K: 3}
    edges:
      One feature and two labels: {n: 1, K: 2}
    checks:
      - title: Finds the best weights for each label
        examples:
          # Label 3 starts with every slope negative, which shows a stopping test that lacks abs.
          - X: [[-1.5], [-1], [-0.5], [0], [0.5], [1], [1.5]]
            y: [0, 1, 3, 2, 3, 3, 3]
            num_labels: 4
            lambda_: 2
    stress: []
    stress_cases:
      # More features than examples, and the first is constant.
      - example: {X: [[1, 0.5, -1, 0.2], [1, -1, 0.3, 0.8], [1, 0.4, 0.9, -1]], y: [0, 1, 1], num_labels: 2, lambda_: 1}
      - {sizes: {m: 11, n: 1, K: 11}, recipe: draw_every_label}
      - {sizes: {m: 105, n: 1, K: 2}, recipe: sort_by_label}

  predict_one_vs_all:
    points: 20
    uses: [sigmoid]
    returns: [labels]
    integers: [all_theta, X]
    recipe: draw_untied_classifiers
    sizes: {m: [9, 14], n: [2, 5], K: [3, 7]}
    edges:
      One example: {m: 1}
      One feature: {n: 1}
      A square X: {m: 5, n: 5, K: 5}
      More than ten labels: {m: 24, n: 5, K: 13}
    checks:
      - title: Picks the most confident label
        examples:
          - {all_theta: [[1, -6, 3], [-2, 4, -3]], X: [[1, 7], [4, 5], [7, 8], [1, 4]]}
          - {all_theta: [[-1, -1], [-0.5, 0], [-3, 1]], X: [[-2], [0], [1], [2], [4]]}
    advice:
      - example: {all_theta: [[0, 40], [0, 50]], X: [[1]]}
        message: >-
          predict_one_vs_all picks the wrong label when two scores are as large as 40 and 50,
          because the sigmoid rounds both to 1. The scores themselves never tie like that.
    stress: []
    stress_cases:
      # Clipping the scores or the probabilities would make these ties.
      - example: {all_theta: [[0, 12], [0, 13.5]], X: [[1], [-1]]}
      - example: {all_theta: [[0, -13.5], [0, -12]], X: [[1], [-1]]}
      - example: {all_theta: [[0, 1, 0], [-1.5, 1, 0.001]], X: [[1, 2000], [1, 1200], [1, -900]]}
      - {recipe: draw_classifiers, sizes: {m: 12, n: 110, K: 3}}
      - {recipe: draw_classifiers, sizes: {m: 1100, n: 2, K: 3}}
      - {recipe: draw_classifiers, sizes: {m: 12, n: 2, K: 110}}

pictures:
  - title: Your sigmoid
    caption: Your function, drawn over the true one.
    even_if_wrong: true
    data: make_sigmoid_axis
    show:
      - {label: sigmoid(z), curve: sigmoid(z), x: z, x_label: z}

  - title: Your code, reading handwritten digits
    caption: >-
      Trained on 300 images of 8 x 8 pixels, and tried on 1497 others. Data: Optical Recognition of
      Handwritten Digits, by E. Alpaydin and C. Kaynak (CC BY 4.0, doi 10.24432/C50P49).
    data: load_digits
    run:
      X: (images[:300] - images[:300].mean(axis=0)) / 16
      X_new: (images[300:] - images[:300].mean(axis=0)) / 16
      y: labels[:300].astype(int)
      y_new: labels[300:].astype(int)
      all_theta: one_vs_all(X, y, 10, 3.0)
      guesses: np.ravel(predict_one_vs_all(all_theta, X_new)).astype(int)
      misread: guesses != y_new
    show:
      - label: Training accuracy
        percent: np.mean(np.ravel(predict_one_vs_all(all_theta, X)) == y)
      - label: Held-out accuracy
        percent: np.mean(~misread)
      - label: Some digits that it misreads
        images: images[300:][misread][:12].reshape(-1, 8, 8)
        captions: "[f'{a} as {b}' for a, b in zip(y_new[misread], guesses[misread])]"
      - label: The weights for each digit
        images: np.asarray(all_theta)[:, 1:].reshape(10, 8, 8)
        captions: range(10)
