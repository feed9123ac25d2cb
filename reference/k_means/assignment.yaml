title: k-means clustering
seed: cf85ab7a786bf30d3fa337b5b9735c70
given: [KMeans.__init__]

parts:
  compute_distances:
    points: 15
    returns: [distances]
    max_sizes: {m: 40, n: 12, k: 12}
    inputs: {X: [m, n], centres: [k, n]}
    checks:
      - title: Squared distances to every centre
        examples:
          - {X: [[0, 0], [3, 4], [1, -1]], centres: [[0, 0], [3, 0]]}

  assign_clusters:
    points: 10
    returns: [labels]
    judge: judge_labels
    max_sizes: {m: 40, n: 12, k: 12}
    recipe: draw_points
    sizes: {m: [6, 9], n: [2, 4], k: [3, 5]}
    checks:
      - title: A tie goes to the lowest index
        examples_only: true
        examples:
          - {X: [[0, 0], [2, 0], [4, 0]], centres: [[1, 0], [3, 0]]}
      - title: Finds the nearest centre
        weight: 3
        examples:
          - {X: [[0, 0], [5, 1], [-4, 0]], centres: [[3, 0], [2, 2], [-5, 0]]}

  update_centres:
    points: 20
    returns: [centres]
    max_sizes: {m: 40, n: 12, k: 12}
    inputs:
      X: [m, n]
      labels: {shape: [m], between: [0, k - 1], whole: true}
      centres: [k, n]
    sizes: {m: [7, 10], n: [2, 4], k: [2, 4]}
    checks:
      - title: An empty cluster keeps its centre
        examples_only: true
        examples:
          - {X: [[0, 0], [2, 4], [7, 1]], labels: [0, 0, 2], centres: [[1, 1], [9, 8], [5, 0]]}
          - {X: [[1, 3], [2, 4]], labels: [0, 0], centres: [[1, 1], [-6, 2]]}
      - title: Moves each centre to its mean
        weight: 2
        examples:
          - {X: [[0, 0], [2, 4], [7, 1], [1, 11]], labels: [0, 0, 1, 0], centres: [[1, 1], [5, 0]]}

  run_lloyd:
    points: 20
    returns: [centres, inertia]
    recipe: draw_points
    sizes: {m: [12, 16], n: [2, 3], k: [2, 4]}
    stress: []
    checks:
      - title: Stops after max_iterations
        inputs: {max_iterations: {between: [1, 2], whole: true}}
        examples:
          - {X: [[0], [1], [3], [7], [12]], centres: [[0], [1]], max_iterations: 1}
          - {X: [[0], [1], [3], [7], [12]], centres: [[0], [1]], max_iterations: 2}
          - {X: [[0, 1], [1, 3], [4, 2], [6, 1]], centres: [[20, -9], [1, 1], [3, 2]], max_iterations: 2}
          - {X: [[0, 1], [1, 3], [4, 2], [6, 1]], centres: [[20, -9], [1, 1], [3, 2]], max_iterations: 1}
      - title: Runs until no centre moves
        inputs: {max_iterations: 20}
        examples:
          - {X: [[0], [1], [3], [7], [12]], centres: [[0], [1]], max_iterations: 20}

  choose_centres:
    points: 10
    driver: measure_choices
    recipe: draw_distinct_rows
    inputs: {rng: {generator: true}}
    sizes: {m: [5, 6], n: [2, 3], k: [2, 4]}
    tolerance: {absolute: 0.27, relative: 0}
    twins: 1
    checks:
      - title: Samples different rows uniformly

  KMeans:
    points: 25
    sizes: {k: [2, 3], n: [3, 4]}
    twins: 1
    checks:
      - title: Finds separated clusters, in any order
        driver: fit_and_predict
        recipe: draw_separated_clusters
        inputs: {rng: {generator: true}}
        weight: 2
      - title: Keeps the best restart
        driver: fit_from_starts
        recipe: draw_starts
        sizes: {k: 3, n: [2, 3]}
        weight: 2
      - title: A second fit replaces the first
        driver: fit_twice
        inputs: {X: [m, n], rng: {generator: true}}

pictures:
  - title: Your code, reducing an image to k shades
    caption: Each pixel is a point with one feature, and is replaced with its centre.
    data: draw_landscape
    run:
      pixels: image.reshape(-1, 1)
      models: "[KMeans(k, restart_count=3, max_iterations=15) for k in range(1, 6)]"
      _: "[model.fit(pixels, np.random.default_rng(1)) for model in models]"
      reduced: "[np.asarray(model.centres)[model.predict(pixels)] for model in models[1:]]"
    show:
      - label: The image, and its reductions
        images: np.reshape([pixels, *reduced], (-1, 24, 24))
        captions: "['original', 'k = 2', 'k = 3', 'k = 4', 'k = 5']"
      - label: Inertia
        curve: "[model.inertia for model in models]"
        x: np.arange(1, 6)
        x_label: k
