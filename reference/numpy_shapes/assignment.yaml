title: Shapes and broadcasting
seed: 6b709f1c9f1817fa6d37c1efd43a571f

parts:
  as_column:
    points: 8
    returns: [column]
    exact_shapes: true
    inputs: {v: [n]}
    sizes: {n: [2, 8]}
    edges:
      One entry: {n: 1}
    checks:
      - title: Gives a column
        examples:
          - {v: [4, -1, 7]}

  center_columns:
    points: 10
    returns: [centred]
    integers: [X]
    inputs: {X: {shape: [m, n], between: [-4, 9]}}
    sizes: &matrix_sizes {m: [3, 7], n: [2, 6]}
    edges: &matrix_edges
      One row: {m: 1}
      One column: {n: 1}
      A square X: {m: 4, n: 4}
    checks:
      - title: Takes each column's mean away
        examples:
          - {X: [[1, 10], [2, 40], [6, 10]]}
    stress_cases:
      - example: {X: [[2104, -0.5, 54000], [-16000, 0.25, 7]]}

  center_rows:
    points: 12
    returns: [centred]
    integers: [X]
    inputs: {X: {shape: [m, n], between: [-4, 9]}}
    sizes: *matrix_sizes
    edges: *matrix_edges
    checks:
      - title: Takes each row's mean away
        examples:
          - {X: [[1, 2, 6], [10, 40, 10]]}
    stress_cases:
      - example: {X: [[2104, -0.5, 54000], [-16000, 0.25, 7]]}

  normalize:
    points: 16
    returns: [scaled]
    keywords: [axis]
    integers: [X]
    inputs: {X: {shape: [m, n], between: [-4, 9]}}
    sizes: *matrix_sizes
    edges: *matrix_edges
    checks:
      - title: Columns of length 1
        inputs: {axis: 0}
        examples:
          - {X: [[3, 0, -8], [4, 2, 6]], axis: 0}
      - title: Rows of length 1
        # The edges vary this check, and a row of one entry must not be 0.
        inputs: {X: {shape: [m, n], between: [0.6, 9]}, axis: 1}
        examples:
          - {X: [[3, 4], [0, 2], [-8, 6]], axis: 1}
    stress_cases:
      - example: {X: [[2104, -0.05, 54000], [-16000, 0.025, 7]], axis: 0}
      - example: {X: [[2104, -16000], [-0.05, 0.025], [54000, 7]], axis: 1}
      - {inputs: {axis: 0}, sizes: {m: 1100, n: 2}}
      - {inputs: {axis: 0}, sizes: {m: 2, n: 110}}

  column_shares:
    points: 10
    returns: [shares]
    integers: [X]
    inputs: {X: {shape: [m, n], between: [1, 20]}}
    sizes: *matrix_sizes
    edges: *matrix_edges
    checks:
      - title: Each column adds up to 1
        examples:
          - {X: [[1, 6, 2], [3, 4, 8]]}
    stress_cases:
      - example: {X: [[2104, 0.05, 54000], [16000, 0.025, 7]]}

  inner_and_outer:
    points: 14
    returns: [inner, outer]
    inputs: {u: [n], v: [n]}
    sizes: {n: [2, 6]}
    edges:
      One entry each: {n: 1}
    checks:
      - title: Gives both products
        examples:
          - {u: [1, 2, 3], v: [4, 0, -2]}

  add_ones_column:
    points: 10
    returns: [with_ones]
    integers: [X]
    inputs: {X: [m, n]}
    sizes: *matrix_sizes
    edges: *matrix_edges
    checks:
      - title: Puts the ones first
        examples:
          - {X: [[5, 2], [7, 0.5], [-3, 4]]}

  pairwise_distances:
    points: 20
    returns: [distances]
    forbid: [loops]
    integers: [A, B]
    inputs: {A: [m, n], B: [k, n]}
    sizes: {m: [3, 7], k: [2, 7], n: [2, 5]}
    edges:
      One point in A: {m: 1}
      One point in B: {k: 1}
      Points on a line: {n: 1}
      Square A and B: {m: 3, k: 3, n: 3}
    checks:
      - title: Measures every pair
        examples:
          - {A: [[0, 0], [3, 4], [6, 0]], B: [[3, 0], [6, 8], [0, 8], [0, 0]]}
    advice:
      - example: {A: [[100000000, 1]], B: [[100000001, 1], [100000000, 1.5]]}
        message: >-
          pairwise_distances loses small distances between points that are far from the origin.
          Squares of large numbers have no digits left for a small gap, so subtract before you square.
