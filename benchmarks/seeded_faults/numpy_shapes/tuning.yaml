# Model-labelled faults, written without seeing the detectors.
- style: a_temporaries
  category: formula
  part: as_column
  edits:
    - {line: 5, was: "    return v.reshape(-1, 1)", now: "    return v.T", accepted_lines: [5]}
- style: a_temporaries
  category: token
  part: center_columns
  edits:
    - {line: 9, was: "    means = np.mean(X, axis=0)", now: "    means = np.sum(X, axis=0)", accepted_lines: [9]}
- style: a_temporaries
  category: formula
  part: center_rows
  edits:
    - {line: 14, was: "    means = np.mean(X, axis=1, keepdims=True)", now: "    means = np.mean(X, axis=1)", accepted_lines: [14]}
- style: a_temporaries
  category: double
  part: center_rows
  edits:
    - {line: 14, was: "    means = np.mean(X, axis=1, keepdims=True)", now: "    means = np.mean(X, axis=0, keepdims=True)", accepted_lines: [14]}
    - {line: 15, was: "    return X - means", now: "    return means - X", accepted_lines: [15]}
- style: a_temporaries
  category: double
  part: normalize
  edits:
    - {line: 19, was: "    squares = X ** 2", now: "    squares = X * 2", accepted_lines: [19]}
    - {line: 22, was: "    return X / lengths", now: "    return squares / lengths", accepted_lines: [22]}
- style: a_temporaries
  category: token
  part: normalize
  edits:
    - {line: 20, was: "    totals = np.sum(squares, axis=axis, keepdims=True)", now: "    totals = np.sum(squares, axis=1, keepdims=True)", accepted_lines: [20]}
- style: a_temporaries
  category: formula
  part: normalize
  edits:
    - {line: 21, was: "    lengths = np.sqrt(totals)", now: "    lengths = totals", accepted_lines: [21]}
- style: a_temporaries
  category: formula
  part: column_shares
  edits:
    - {line: 27, was: "    return X / totals", now: "    return 100 * X / totals", accepted_lines: [27]}
- style: a_temporaries
  category: double
  part: inner_and_outer
  edits:
    - {line: 31, was: "    inner = np.dot(u, v)", now: "    inner = u * v", accepted_lines: [31]}
    - {line: 32, was: "    outer = np.outer(u, v)", now: "    outer = np.outer(v, u)", accepted_lines: [32]}
- style: a_temporaries
  category: token
  part: add_ones_column
  edits:
    - {line: 37, was: "    ones = np.ones((X.shape[0], 1))", now: "    ones = np.ones((X.shape[1], 1))", accepted_lines: [37]}
- style: a_temporaries
  category: double
  part: pairwise_distances
  edits:
    - {line: 42, was: "    diff = A[:, None, :] - B[None, :, :]", now: "    diff = A[:, None, :] + B[None, :, :]", accepted_lines: [42]}
    - {line: 44, was: "    return np.sqrt(squared)", now: "    return squared", accepted_lines: [44]}
- style: a_temporaries
  category: formula
  part: pairwise_distances
  edits:
    - {line: 43, was: "    squared = np.sum(diff ** 2, axis=2)", now: "    squared = np.sum(diff, axis=2) ** 2", accepted_lines: [43]}
- style: a_inplace
  category: formula
  part: as_column
  edits:
    - {line: 6, was: "    column = column.reshape(len(v), 1)", now: "", accepted_lines: [5, 6, 7]}
- style: a_inplace
  category: double
  part: center_columns
  edits:
    - {line: 11, was: "    result = X.astype(float)", now: "    result = X.copy()", accepted_lines: [11]}
    - {line: 12, was: "    result -= result.mean(axis=0)", now: "    result -= result.mean()", accepted_lines: [12]}
- style: a_inplace
  category: token
  part: center_rows
  edits:
    - {line: 18, was: "    result -= result.mean(axis=1)[:, np.newaxis]", now: "    result /= result.mean(axis=1)[:, np.newaxis]", accepted_lines: [18]}
- style: a_inplace
  category: formula
  part: normalize
  edits:
    - {line: 24, was: "    norms = np.linalg.norm(result, axis=axis)", now: "    norms = np.abs(result).sum(axis=axis)", accepted_lines: [24]}
- style: a_inplace
  category: double
  part: normalize
  edits:
    - {line: 24, was: "    norms = np.linalg.norm(result, axis=axis)", now: "    norms = np.linalg.norm(result, axis=0)", accepted_lines: [24]}
    - {line: 26, was: "    result /= norms", now: "    result *= norms", accepted_lines: [26]}
- style: a_inplace
  category: formula
  part: normalize
  edits:
    - {line: 25, was: "    norms = np.expand_dims(norms, axis)", now: "", accepted_lines: [24, 25, 26]}
- style: a_inplace
  category: token
  part: column_shares
  edits:
    - {line: 32, was: "    shares /= shares.sum(axis=0, keepdims=True)", now: "    shares /= shares.sum(axis=1, keepdims=True)", accepted_lines: [32]}
- style: a_inplace
  category: formula
  part: inner_and_outer
  edits:
    - {line: 37, was: "    inner = (u * v).sum()", now: "    inner = u.sum() * v.sum()", accepted_lines: [37]}
- style: a_inplace
  category: double
  part: add_ones_column
  edits:
    - {line: 44, was: "    result = np.ones((m, n + 1))", now: "    result = np.zeros((m, n + 1))", accepted_lines: [44]}
    - {line: 45, was: "    result[:, 1:] = X", now: "    result[:, :-1] = X", accepted_lines: [45]}
- style: a_inplace
  category: double
  part: pairwise_distances
  edits:
    - {line: 50, was: "    D = -2.0 * (A @ B.T)", now: "    D = 2.0 * (A @ B.T)", accepted_lines: [50]}
    - {line: 52, was: "    D += (B ** 2).sum(axis=1)", now: "    D += B.sum(axis=1)", accepted_lines: [52]}
- style: a_inplace
  category: token
  part: pairwise_distances
  edits:
    - {line: 51, was: "    D += (A ** 2).sum(axis=1)[:, np.newaxis]", now: "    D -= (A ** 2).sum(axis=1)[:, np.newaxis]", accepted_lines: [51]}
- style: a_inplace
  category: formula
  part: pairwise_distances
  edits:
    - {line: 52, was: "    D += (B ** 2).sum(axis=1)", now: "", accepted_lines: [51, 52, 53]}
- style: a_loops
  category: formula
  part: as_column
  edits:
    - {line: 5, was: "    return np.array([[x] for x in v])", now: "    return np.array([v])", accepted_lines: [5]}
- style: a_loops
  category: formula
  part: center_columns
  edits:
    - {line: 11, was: "        out[:, j] = X[:, j] - X[:, j].mean()", now: "        out[:, j] = X[:, j] - X[j].mean()", accepted_lines: [11]}
- style: a_loops
  category: double
  part: center_rows
  edits:
    - {line: 18, was: "    for i in range(m):", now: "    for i in range(n):", accepted_lines: [18]}
    - {line: 20, was: "        out[i] = X[i] - average", now: "        out[i] = X[i] + average", accepted_lines: [20]}
- style: a_loops
  category: token
  part: center_rows
  edits:
    - {line: 19, was: "        average = sum(X[i]) / n", now: "        average = sum(X[i]) / m", accepted_lines: [19]}
- style: a_loops
  category: formula
  part: normalize
  edits:
    - {line: 26, was: "        lengths = np.sqrt((X * X).sum(axis=0))", now: "        lengths = np.sqrt(X * X).sum(axis=0)", accepted_lines: [26]}
- style: a_loops
  category: double
  part: normalize
  edits:
    - {line: 26, was: "        lengths = np.sqrt((X * X).sum(axis=0))", now: "        lengths = np.sqrt((X * X).mean(axis=0))", accepted_lines: [26]}
    - {line: 28, was: "        lengths = np.sqrt((X * X).sum(axis=1)).reshape(-1, 1)", now: "        lengths = np.sqrt((X * X).sum(axis=1)).reshape(1, -1)", accepted_lines: [28]}
- style: a_loops
  category: double
  part: column_shares
  edits:
    - {line: 33, was: "    out = np.zeros(X.shape)", now: "    out = np.zeros_like(X)", accepted_lines: [33]}
    - {line: 35, was: "        total = X[:, j].sum()", now: "        total = X.sum()", accepted_lines: [35]}
- style: a_loops
  category: formula
  part: column_shares
  edits:
    - {line: 36, was: "        out[:, j] = X[:, j] / total", now: "        out[:, j] = total / X[:, j]", accepted_lines: [36]}
- style: a_loops
  category: double
  part: inner_and_outer
  edits:
    - {line: 45, was: "        inner += u[i] * v[i]", now: "        inner = u[i] * v[i]", accepted_lines: [45]}
    - {line: 47, was: "            outer[i, j] = u[i] * v[j]", now: "            outer[i, j] = u[i] + v[j]", accepted_lines: [47]}
- style: a_loops
  category: token
  part: inner_and_outer
  edits:
    - {line: 47, was: "            outer[i, j] = u[i] * v[j]", now: "            outer[i, j] = u[i] * v[i]", accepted_lines: [47]}
- style: a_loops
  category: formula
  part: add_ones_column
  edits:
    - {line: 52, was: "    return np.column_stack([np.ones(len(X)), X])", now: "    return np.column_stack([X, np.ones(len(X))])", accepted_lines: [52]}
- style: a_loops
  category: formula
  part: pairwise_distances
  edits:
    - {line: 58, was: "    return np.linalg.norm(left - right, axis=2)", now: "    return np.abs(left - right).sum(axis=2)", accepted_lines: [58]}
