# One-vs-all on 5000 x 400. large_inputs.py adds the solution of reference/one_vs_all.
title: One-vs-all at full size
seed: 5b0c1f7e9a2d48c6b3e1d0f4a7c92e58
packages: [numpy, scipy]

parts:
  sigmoid:
    points: 15
    inputs: {z: [m]}

  lr_cost_function:
    points: 35
    uses: [sigmoid]
    returns: [J, grad]
    gradients: [{output: grad, of: J, by: theta}]
    vectors: [theta, y]
    recipe: weights_and_examples
    sizes: {m: [5, 9], n: [3, 5]}

  one_vs_all:
    points: 30
    uses: [lr_cost_function]
    minimises: lr_cost_function
    returns: [all_theta]
    vectors: [y]
    tolerance: {absolute: 0.03, relative: 0}
    seconds: 60
    twins: 1
    recipe: ten_classes
    sizes: {m: [4995, 5005], n: [395, 405]}
    edges: {}

  predict_one_vs_all:
    points: 20
    uses: [sigmoid]
    returns: [labels]
    inputs: {all_theta: [K, 401], X: [m, 400]}
    sizes: {m: [4995, 5005], K: [8, 12]}
    edges: {}
