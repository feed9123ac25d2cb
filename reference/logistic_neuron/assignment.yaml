title: Logistic regression as one neuron
seed: 446328b2f7887b37abc2b97309b0104e
given: [sigmoid]

parts:
  initialize:
    points: 10
    returns: [w, b]
    exact_shapes: true
    inputs: {n: n}
    sizes: {n: [2, 12]}
    edges:
      One feature: {n: 1}
    checks:
      - title: Gives a column of zeros and a zero bias
        examples:
          - {n: 3}

  propagate:
    points: 40
    returns: [grads, cost]
    gradients:
      - {output: "grads['dw']", of: cost, by: w}
      - {output: "grads['db']", of: cost, by: b}
    integers: [X, Y]
    recipe: draw_labelled
    sizes: &sizes {m: [5, 9], n: [2, 4]}
    edges: &edges
      One sample: {m: 1}
      One feature: {n: 1}
      A square X: {m: 4, n: 4}
    checks:
      - title: With a bias of 0
        inputs: {b: 0}
        examples:
          - {w: [[1], [-0.5]], b: 0, X: [[1, 2, 0], [2, 0, 2]], Y: [[1, 1, 0]]}
      - title: With any bias
        examples:
          - {w: [[1], [-0.5]], b: -1.5, X: [[1, 2, 0], [2, 0, 2]], Y: [[1, 1, 0]]}
    advice:
      - example: {w: [[40]], b: 0, X: [[1, -1]], Y: [[0, 0]]}
        message: >-
          propagate is right for moderate scores, but not for a score of 40: the sigmoid rounds to
          exactly 1 there, so log(1 - A) loses its value. Look up np.logaddexp.
    stress: []
    stress_cases:
      # Confident and wrong in both directions, where clipping changes the cost.
      - example: {w: [[1]], b: 0, X: [[7.2, -7.2, 1]], Y: [[0, 1, 1]]}
      - example: {w: [[0.002], [0.5]], b: 0.5, X: [[1500, -1200, 300], [1, 1, 1]], Y: [[0, 1, 1]]}
      - {recipe: add_confident_errors, sizes: {m: 1100, n: 2}}
      - {recipe: draw_moderate_scores, sizes: {m: 3, n: 12}}
      - {recipe: draw_moderate_scores, sizes: {m: 2, n: 1100}}

  optimize:
    points: 30
    returns: [params, costs]
    integers: [X, Y]
    recipe: draw_descent_inputs
    sizes: {m: [5, 9], n: [2, 4], steps: [6, 14]}
    edges: *edges
    checks:
      - title: One step
        sizes: {steps: 1}
        examples:
          - w: [[0], [0]]
            b: 0
            X: [[1, 2, 0], [2, 0, 4]]
            Y: [[1, 1, 0]]
            num_iterations: 1
            learning_rate: 0.6
      - title: Several steps
    stress: []
    stress_cases:
      # It converges to rounding error, so any test for convergence stops it early.
      - example: {w: [[0.5]], b: 0, X: [[2, 2]], Y: [[0, 1]], num_iterations: 50, learning_rate: 0.5}
      # Confident and wrong, with a large gradient. Then a rate at which the cost rises.
      - example: {w: [[0.006]], b: 0, X: [[1200, -1200, 1]], Y: [[0, 1, 1]], num_iterations: 2, learning_rate: 0.000001}
      - example: {w: [[0.5]], b: 0, X: [[2, 2, 2]], Y: [[0, 1, 0]], num_iterations: 3, learning_rate: 2}
      - {recipe: draw_moderate_scores, sizes: {m: 3, n: 12}, inputs: &two_steps {num_iterations: 2, learning_rate: 0.02}}
      - {recipe: draw_moderate_scores, sizes: {m: 2, n: 110}, inputs: *two_steps}
      - {recipe: draw_moderate_scores, sizes: {m: 1100, n: 1}, inputs: *two_steps}
      - {sizes: {m: 3, n: 2, steps: 24}}
      - {sizes: {m: 3, n: 2, steps: 1100}, inputs: {learning_rate: 0.001}}

  predict:
    points: 20
    returns: [labels]
    keywords: [threshold]
    recipe: draw_custom_threshold_inputs
    sizes: {m: [8, 13], n: [2, 5]}
    edges: *edges
    checks:
      - title: With the usual threshold
        recipe: draw_default_threshold_inputs
        weight: 2
        examples:
          - {w: [[1], [-0.5]], b: -1, X: [[3, 0, 1.25, 0.25], [1, 2, 0, -1]]}
      - title: A probability that equals the threshold
        recipe: draw_threshold_tie
        examples:
          - {w: [[1], [-0.5]], b: -1, X: [[3, 2, 0], [1, 2, 2]]}
      - title: With another threshold
        weight: 2
        examples:
          - {w: [[1], [-0.5]], b: -1, X: [[3, 0, 1.25, 0.25], [1, 2, 0, -1]], threshold: 0.7}
    stress: []
    stress_cases:
      - example: {w: [[1]], b: 0, X: [[12, 9, -12]], threshold: 0.99999}
      - example: {w: [[1]], b: 0, X: [[-12, -9, 12]], threshold: 0.00001}
      - example: {w: [[0.002], [-2.5]], b: 0.2, X: [[1500, 1100, -300], [1, 1, 1]]}
      - {sizes: {m: 12, n: 110}, recipe: draw_unlabelled}
      - {sizes: {m: 1100, n: 2}, recipe: draw_unlabelled}

pictures:
  - title: Your cost, step by step
    caption: Sixty steps from zero, on two clouds of points that overlap.
    even_if_wrong: true
    data: draw_two_clusters
    show:
      - label: Cost
        curve: optimize(np.zeros((2, 1)), 0.0, X, Y, 60, 0.5)[1]
        x_label: step

  - title: What the threshold trades
    caption: >-
      Your trained neuron, on the same points. A higher threshold raises fewer false alarms, and
      finds fewer of the true 1s.
    data: draw_two_clusters
    run:
      params: optimize(*initialize(2), X, Y, 60, 0.5)[0]
      thresholds: np.linspace(0.05, 0.95, 19)
      labels: >-
        np.array([np.ravel(predict(params["w"], params["b"], X, threshold=t)) for t in thresholds])
    show:
      - label: Share of the 1s that are found
        curve: labels[:, Y[0] == 1].mean(axis=1)
        x: thresholds
        x_label: threshold
      - label: Share of the 0s that raise a false alarm
        curve: labels[:, Y[0] == 0].mean(axis=1)
        x: thresholds
        x_label: threshold
