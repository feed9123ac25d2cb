# Model-labelled faults, written without seeing the detectors. Never tune on these.
- style: b_compact
  category: formula
  part: as_column
  edits:
    - {line: 5, was: "    return v[:, np.newaxis]", now: "    return v[np.newaxis, :]", accepted_lines: [5]}
- style: b_compact
  category: token
  part: center_columns
  edits:
    - {line: 9, was: "    return X - X.mean(axis=0, keepdims=True)", now: "    return X - X.mean(axis=1, keepdims=True)", accepted_lines: [9]}
- style: b_compact
  category: formula
  part: center_rows
  edits:
    - {line: 14, was: "    centered = transposed - transposed.mean(axis=0)", now: "    centered = transposed - transposed.mean()", accepted_lines: [14]}
- style: b_compact
  category: double
  part: center_rows
  edits:
    - {line: 14, was: "    centered = transposed - transposed.mean(axis=0)", now: "    centered = transposed - transposed.sum(axis=0)", accepted_lines: [14]}
    - {line: 15, was: "    return centered.T", now: "    return centered", accepted_lines: [15]}
- style: b_compact
  category: token
  part: normalize
  edits:
    - {line: 19, was: "    length = np.linalg.norm(X, axis=axis, keepdims=True)", now: "    length = np.linalg.norm(X, axis=axis, keepdims=False)", accepted_lines: [19]}
- style: b_compact
  category: double
  part: normalize
  edits:
    - {line: 19, was: "    length = np.linalg.norm(X, axis=axis, keepdims=True)", now: "    length = np.linalg.norm(X,  keepdims=True)", accepted_lines: [19]}
    - {line: 20, was: "    return X / length", now: "    return X / length ** 2", accepted_lines: [20]}
- style: b_compact
  category: formula
  part: normalize
  edits:
    - {line: 20, was: "    return X / length", now: "    return (X - X.mean(axis=axis, keepdims=True)) / length", accepted_lines: [20]}
- style: b_compact
  category: token
  part: column_shares
  edits:
    - {line: 24, was: "    return X / X.sum(0)", now: "    return X / X.max(0)", accepted_lines: [24]}
- style: b_compact
  category: double
  part: inner_and_outer
  edits:
    - {line: 30, was: "    inner = (row @ column).item()", now: "    inner = (row @ column)", accepted_lines: [30]}
    - {line: 31, was: "    outer = column @ row", now: "    outer = row @ column", accepted_lines: [31]}
- style: b_compact
  category: formula
  part: inner_and_outer
  edits:
    - {line: 31, was: "    outer = column @ row", now: "    outer = u.T @ v", accepted_lines: [31]}
- style: b_compact
  category: formula
  part: add_ones_column
  edits:
    - {line: 36, was: "    return np.insert(X, 0, 1, axis=1)", now: "    return np.insert(X, 1, 0, axis=1)", accepted_lines: [36]}
- style: b_compact
  category: double
  part: pairwise_distances
  edits:
    - {line: 40, was: "    gaps = A[:, np.newaxis] - B", now: "    gaps = A - B[:, np.newaxis]", accepted_lines: [40]}
    - {line: 41, was: "    return (gaps ** 2).sum(axis=-1) ** 0.5", now: "    return (gaps ** 2).sum(axis=-1) * 0.5", accepted_lines: [41]}
- style: b_stepwise
  category: double
  part: center_columns
  edits:
    - {line: 10, was: "    m = X.shape[0]", now: "    m = X.shape[1]", accepted_lines: [10]}
    - {line: 13, was: "    return X - column_means", now: "    return X / column_means", accepted_lines: [13]}
- style: b_stepwise
  category: formula
  part: center_columns
  edits:
    - {line: 12, was: "    column_means = column_sums / m", now: "    column_means = column_sums", accepted_lines: [12]}
- style: b_stepwise
  category: formula
  part: center_rows
  edits:
    - {line: 18, was: "    row_means = as_column(row_means)", now: "", accepted_lines: [17, 18, 19]}
- style: b_stepwise
  category: formula
  part: normalize
  edits:
    - {line: 23, was: "    sum_of_squares = np.square(X).sum(axis=axis, keepdims=True)", now: "    sum_of_squares = np.square(X.sum(axis=axis, keepdims=True))", accepted_lines: [23]}
- style: b_stepwise
  category: double
  part: normalize
  edits:
    - {line: 23, was: "    sum_of_squares = np.square(X).sum(axis=axis, keepdims=True)", now: "    sum_of_squares = np.abs(X).sum(axis=axis, keepdims=True)", accepted_lines: [23]}
    - {line: 25, was: "    return X * scale", now: "    return X / scale", accepted_lines: [25]}
- style: b_stepwise
  category: token
  part: normalize
  edits:
    - {line: 24, was: "    scale = 1 / sum_of_squares ** 0.5", now: "    scale = 1 / sum_of_squares ** 2", accepted_lines: [24]}
- style: b_stepwise
  category: formula
  part: column_shares
  edits:
    - {line: 29, was: "    budgets = X.sum(axis=0).reshape(1, -1)", now: "    budgets = X.sum(axis=1).reshape(-1, 1)", accepted_lines: [29]}
- style: b_stepwise
  category: token
  part: column_shares
  edits:
    - {line: 30, was: "    fractions = X / budgets", now: "    fractions = X // budgets", accepted_lines: [30]}
- style: b_stepwise
  category: formula
  part: inner_and_outer
  edits:
    - {line: 37, was: "    outer = as_column(u) * v", now: "    outer = u * as_column(v)", accepted_lines: [37]}
- style: b_stepwise
  category: double
  part: add_ones_column
  edits:
    - {line: 43, was: "    bias = np.ones(rows).reshape(rows, 1)", now: "    bias = np.ones(rows)", accepted_lines: [43]}
    - {line: 44, was: "    return np.concatenate([bias, X], axis=1)", now: "    return np.concatenate([X, bias], axis=1)", accepted_lines: [44]}
- style: b_stepwise
  category: double
  part: pairwise_distances
  edits:
    - {line: 48, was: "    a_squared = np.sum(A * A, axis=1, keepdims=True)", now: "    a_squared = np.sum(A * A, axis=1)", accepted_lines: [48]}
    - {line: 51, was: "    squared = a_squared + b_squared - 2 * cross", now: "    squared = a_squared + b_squared - cross", accepted_lines: [51]}
- style: b_stepwise
  category: token
  part: pairwise_distances
  edits:
    - {line: 51, was: "    squared = a_squared + b_squared - 2 * cross", now: "    squared = a_squared - b_squared - 2 * cross", accepted_lines: [51]}
- style: b_iterative
  category: formula
  part: as_column
  edits:
    - {line: 6, was: "    column[:, 0] = v", now: "", accepted_lines: [5, 6, 7]}
- style: b_iterative
  category: formula
  part: center_columns
  edits:
    - {line: 11, was: "    columns = [col - np.mean(col) for col in X.T]", now: "    columns = [np.mean(col) - col for col in X.T]", accepted_lines: [11]}
- style: b_iterative
  category: double
  part: center_rows
  edits:
    - {line: 16, was: "    centered = np.array(X, dtype=float)", now: "    centered = np.array(X)", accepted_lines: [16]}
    - {line: 18, was: "        row -= np.mean(row)", now: "        row -= np.mean(X)", accepted_lines: [18]}
- style: b_iterative
  category: token
  part: center_rows
  edits:
    - {line: 18, was: "        row -= np.mean(row)", now: "        row -= np.median(row)", accepted_lines: [18]}
- style: b_iterative
  category: token
  part: normalize
  edits:
    - {line: 23, was: "    vectors = X.T if axis == 0 else X", now: "    vectors = X.T if axis == 1 else X", accepted_lines: [23]}
- style: b_iterative
  category: double
  part: normalize
  edits:
    - {line: 26, was: "        size = np.sqrt(np.dot(vector, vector))", now: "        size = np.dot(vector, vector)", accepted_lines: [26]}
    - {line: 29, was: "    return scaled.T if axis == 0 else scaled", now: "    return scaled", accepted_lines: [29]}
- style: b_iterative
  category: double
  part: column_shares
  edits:
    - {line: 33, was: "    totals = np.zeros(X.shape[1])", now: "    totals = np.ones(X.shape[1])", accepted_lines: [33]}
    - {line: 35, was: "        totals += row", now: "        totals = row", accepted_lines: [35]}
- style: b_iterative
  category: formula
  part: inner_and_outer
  edits:
    - {line: 40, was: "    inner = sum(a * b for a, b in zip(u, v))", now: "    inner = sum(a * b for a in u for b in v)", accepted_lines: [40]}
- style: b_iterative
  category: formula
  part: add_ones_column
  edits:
    - {line: 46, was: "    rows = [np.append(1, row) for row in X]", now: "    rows = [1 + row for row in X]", accepted_lines: [46]}
- style: b_iterative
  category: formula
  part: pairwise_distances
  edits:
    - {line: 52, was: "    delta = delta ** 2", now: "", accepted_lines: [51, 52, 53]}
- style: b_iterative
  category: double
  part: pairwise_distances
  edits:
    - {line: 53, was: "    total = delta.sum(axis=2)", now: "    total = delta.sum(axis=1)", accepted_lines: [53]}
    - {line: 54, was: "    distances = np.sqrt(total)", now: "    distances = np.square(total)", accepted_lines: [54]}
- style: b_iterative
  category: formula
  part: pairwise_distances
  edits:
    - {line: 54, was: "    distances = np.sqrt(total)", now: "    distances = np.sqrt(delta).sum(axis=2)", accepted_lines: [54]}
