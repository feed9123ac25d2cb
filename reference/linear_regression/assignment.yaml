title: Linear regression
seed: a447e6ea54e8b38408d6c425b29634c1

parts:
  hypothesis:
    points: 10
    returns: [predictions]
    vectors: [theta]
    integers: [X]
    recipe: draw_model
    sizes: &sizes {m: [5, 9], n: [3, 5]}
    edges: &edges
      One example: {m: 1}
      One feature: {n: 2}
      A square X: {m: 4, n: 4}
    checks:
      - title: Predicts each example
        examples:
          - {X: [[1, 0], [1, 1], [1, 3]], theta: [0.5, 2]}
    stress_cases:
      - example: {X: [[1, 2104, 3], [1, -1600, 3], [1, 5400, 3]], theta: [8000, 140, -9000]}

  compute_cost:
    points: 20
    returns: [J]
    forbid: [loops]
    vectors: [y, theta]
    integers: [X, y]
    recipe: draw_model_and_targets
    sizes: *sizes
    edges: *edges
    checks:
      - title: Gives half the mean squared error
        examples:
          - {X: [[1, 0], [1, 1], [1, 3]], y: [1.5, 0.5, 4.5], theta: [0.5, 2]}
          - {X: [[1, 2], [1, 3], [1, 4], [1, 5]], y: [7, 6, 5, 4], theta: [0.1, 0.2]}
    stress_cases:
      - example: {X: [[1, 2104], [1, -1600], [1, 5400]], y: [40000, 330000, -9000], theta: [8000, 140]}

  feature_normalize:
    points: 20
    returns: [X_norm, mu, sigma]
    integers: [X]
    inputs: {X: {shape: [m, n], between: [-25, 35]}}
    sizes: {m: [4, 9], n: [2, 5]}
    edges:
      One feature: {n: 1}
      A square X: {m: 4, n: 4}
    checks:
      - title: Centres and scales each feature
        examples:
          - {X: [[0, 20], [0, 80], [2, 100], [10, 160], [3, 140]]}
    stress_cases:
      # Features of very different scales, and an outlier more than 5 deviations out.
      - example: {X: [[2104, 0.03], [-1600, 0.07], [54000, 0.01]]}
      - {recipe: add_outliers, sizes: {m: 110, n: 2}}

  gradient_descent:
    points: 35
    returns: [theta, J_history]
    vectors: [y, theta]
    integers: [X, y]
    recipe: draw_descent_inputs
    sizes: {m: [5, 9], n: [3, 5], steps: [6, 14]}
    edges: *edges
    checks:
      - title: One step
        sizes: {steps: 1}
        examples:
          - X: [[1, 0], [1, 1], [1, 3]]
            y: [1.5, 0.5, 4.5]
            theta: [0.5, 2]
            alpha: 0.3
            num_iters: 1
      - title: Several steps
        examples:
          - X: [[1, 5], [1, 2], [1, 4], [1, 5]]
            y: [1, 6, 4, 2]
            theta: [0, 0]
            alpha: 0.01
            num_iters: 3
    stress: []  # a rate that suits one size diverges or settles at another
    stress_cases:
      # It converges to rounding error, so any test for convergence stops it early.
      - example: {X: [[1, -1], [1, 0], [1, 1]], y: [1, 2, 6], theta: [0, 1], alpha: 0.9, num_iters: 50}
      # The cost rises, and the gradients are large.
      - example: {X: [[1, 20], [1, -30], [1, 50]], y: [900, -2000, 4000], theta: [1500, 0], alpha: 0.002, num_iters: 4}
      - {sizes: {m: 3, n: 12, steps: 3}}
      - {sizes: {m: 1100, n: 2, steps: 2}}
      - {sizes: {m: 2, n: 110, steps: 2}, inputs: {alpha: 0.004}}
      - {sizes: {m: 3, n: 2, steps: 24}}
      - {sizes: {m: 3, n: 2, steps: 1100}, inputs: {alpha: 0.001}}

  normal_equation:
    points: 15
    returns: [theta]
    forbid: [np.linalg.lstsq]
    vectors: [y]
    integers: [X, y]
    recipe: draw_well_conditioned
    sizes: {m: [6, 10], n: [3, 5]}
    edges:
      One feature: {n: 2}
      A square X: {m: 3, n: 3}
    checks:
      - title: Finds the best weights
        examples:
          - {X: [[1, 0], [1, 1], [1, 2]], y: [1, 2, 6]}
          - {X: [[2, 1, 3], [7, 1, 9], [1, 8, 1], [3, 7, 4]], y: [2, 5, 5, 6]}
    stress: []  # the recipe seldom finds a well-conditioned X with many columns
    stress_cases:
      - example: {X: [[1, 21], [1, -16], [1, 54]], y: [400000, -330000, 690000]}
      - {sizes: {m: 12, n: 3}}
      - {sizes: {m: 110, n: 12}}
      - {sizes: {m: 1100, n: 2}}

pictures:
  - title: Your cost, step by step
    caption: >-
      Forty steps on made-up house prices, with normalised features. A small rate crawls, a good
      one soon levels off, and one that is too large overshoots until the cost climbs.
    even_if_wrong: true
    data: draw_house_prices
    run:
      X: np.column_stack([np.ones(len(prices)), (features - features.mean(0)) / features.std(0)])
    show:
      - label: Cost with alpha = 0.02
        curve: gradient_descent(X, prices, np.zeros(3), 0.02, 40)[1]
        x_label: step
      - label: Cost with alpha = 0.3
        curve: gradient_descent(X, prices, np.zeros(3), 0.3, 40)[1]
        x_label: step
      - label: Cost with alpha = 1.15
        curve: gradient_descent(X, prices, np.zeros(3), 1.15, 40)[1]
        x_label: step
