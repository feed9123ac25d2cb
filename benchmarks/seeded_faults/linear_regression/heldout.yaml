# Model-labelled faults, written without seeing the detectors. Never tune on these.
- style: b_stepwise
  category: formula
  part: hypothesis
  edits:
    - {line: 5, was: "    predictions = np.dot(X, theta)", now: "    predictions = np.dot(theta, X)", accepted_lines: [5]}
- style: b_stepwise
  category: double
  part: compute_cost
  edits:
    - {line: 10, was: "    m = X.shape[0]", now: "    m = X.shape[1]", accepted_lines: [10]}
    - {line: 13, was: "    J = 1 / (2 * m) * squared.sum()", now: "    J = 1 / 2 * m * squared.sum()", accepted_lines: [13]}
- style: b_stepwise
  category: formula
  part: compute_cost
  edits:
    - {line: 12, was: "    squared = (h - y.reshape(m)) ** 2", now: "    squared = h ** 2 - y.reshape(m) ** 2", accepted_lines: [12]}
- style: b_stepwise
  category: token
  part: compute_cost
  edits:
    - {line: 13, was: "    J = 1 / (2 * m) * squared.sum()", now: "    J = 1 / (2 * m) * squared.mean()", accepted_lines: [13]}
- style: b_stepwise
  category: token
  part: feature_normalize
  edits:
    - {line: 18, was: "    mu = X.mean(0)", now: "    mu = X.sum(0)", accepted_lines: [18]}
- style: b_stepwise
  category: formula
  part: feature_normalize
  edits:
    - {line: 20, was: "    variance = (centered ** 2).mean(0)", now: "    variance = centered.mean(0) ** 2", accepted_lines: [20]}
- style: b_stepwise
  category: double
  part: feature_normalize
  edits:
    - {line: 20, was: "    variance = (centered ** 2).mean(0)", now: "    variance = (centered * 2).mean(0)", accepted_lines: [20]}
    - {line: 22, was: "    return centered / sigma, mu, sigma", now: "    return X / sigma, mu, sigma", accepted_lines: [22]}
- style: b_stepwise
  category: double
  part: gradient_descent
  edits:
    - {line: 28, was: "    weights = theta.reshape(-1)", now: "    weights = np.zeros(len(theta))", accepted_lines: [28]}
    - {line: 32, was: "        step = alpha / m * np.dot(h - target, X)", now: "        step = alpha / m * np.dot(target - h, X)", accepted_lines: [32]}
- style: b_stepwise
  category: formula
  part: gradient_descent
  edits:
    - {line: 32, was: "        step = alpha / m * np.dot(h - target, X)", now: "        step = alpha / m * np.dot((h - target) ** 2, X)", accepted_lines: [32]}
- style: b_stepwise
  category: formula
  part: gradient_descent
  edits:
    - {line: 33, was: "        weights = weights - step", now: "        weights = theta.reshape(-1) - step", accepted_lines: [33]}
- style: b_stepwise
  category: token
  part: gradient_descent
  edits:
    - {line: 34, was: "        J_history.append(compute_cost(X, y, weights))", now: "        J_history.append(compute_cost(X, y, theta))", accepted_lines: [34]}
- style: b_stepwise
  category: double
  part: normal_equation
  edits:
    - {line: 40, was: "    gram = np.dot(Xt, X)", now: "    gram = np.dot(X, Xt)", accepted_lines: [40]}
    - {line: 42, was: "    return np.linalg.solve(gram, moments)", now: "    return np.linalg.solve(moments, gram)", accepted_lines: [42]}
- style: b_elementwise
  category: formula
  part: hypothesis
  edits:
    - {line: 5, was: "    rows = [np.dot(row, theta) for row in X]", now: "    rows = [np.dot(row[1:], theta[1:]) for row in X]", accepted_lines: [5]}
- style: b_elementwise
  category: double
  part: hypothesis
  edits:
    - {line: 5, was: "    rows = [np.dot(row, theta) for row in X]", now: "    rows = [np.multiply(row, theta) for row in X]", accepted_lines: [5]}
    - {line: 6, was: "    return np.array(rows)", now: "    return np.array(rows[1:])", accepted_lines: [6]}
- style: b_elementwise
  category: formula
  part: compute_cost
  edits:
    - {line: 10, was: "    gap = np.ravel(y) - np.ravel(hypothesis(X, theta))", now: "    gap = y - np.ravel(hypothesis(X, theta))", accepted_lines: [10]}
- style: b_elementwise
  category: token
  part: compute_cost
  edits:
    - {line: 11, was: "    return 0.5 * np.mean(gap * gap)", now: "    return 0.5 * np.mean(gap * 2)", accepted_lines: [11]}
- style: b_elementwise
  category: token
  part: feature_normalize
  edits:
    - {line: 17, was: "    for j in range(X.shape[1]):", now: "    for j in range(X.shape[0]):", accepted_lines: [17]}
- style: b_elementwise
  category: double
  part: feature_normalize
  edits:
    - {line: 19, was: "        means.append(np.mean(column))", now: "        means.append(np.median(column))", accepted_lines: [19]}
    - {line: 21, was: "        X_norm[:, j] = (column - means[j]) / deviations[j]", now: "        X_norm[:, j] = (column - means[j]) / deviations[0]", accepted_lines: [21]}
- style: b_elementwise
  category: formula
  part: feature_normalize
  edits:
    - {line: 20, was: "        deviations.append(np.std(column))", now: "        deviations.append(np.max(column) - np.min(column))", accepted_lines: [20]}
- style: b_elementwise
  category: formula
  part: gradient_descent
  edits:
    - {line: 30, was: "        new = old.copy()", now: "        new = old", accepted_lines: [30]}
- style: b_elementwise
  category: double
  part: gradient_descent
  edits:
    - {line: 31, was: "        for j in range(n):", now: "        for j in range(1, n):", accepted_lines: [31]}
    - {line: 35, was: "            new[j] = old[j] - alpha * total / m", now: "            new[j] = old[j] - alpha * total", accepted_lines: [35]}
- style: b_elementwise
  category: formula
  part: gradient_descent
  edits:
    - {line: 34, was: "                total += (X[i] @ old - y.flat[i]) * X[i, j]", now: "                total += (X[i] @ old - y.flat[i])", accepted_lines: [34]}
- style: b_elementwise
  category: double
  part: gradient_descent
  edits:
    - {line: 34, was: "                total += (X[i] @ old - y.flat[i]) * X[i, j]", now: "                total = (X[i] @ old - y.flat[i]) * X[i, j]", accepted_lines: [34]}
    - {line: 37, was: "        J_history[t] = compute_cost(X, y, old)", now: "        J_history[t - 1] = compute_cost(X, y, old)", accepted_lines: [37]}
- style: b_elementwise
  category: formula
  part: gradient_descent
  edits:
    - {line: 36, was: "        old = new", now: "", accepted_lines: [30, 35, 36, 37]}
- style: b_elementwise
  category: token
  part: normal_equation
  edits:
    - {line: 42, was: "    return np.linalg.pinv(X) @ y", now: "    return np.linalg.inv(X) @ y", accepted_lines: [42]}
- style: b_helpers
  category: formula
  part: hypothesis
  edits:
    - {line: 9, was: "    return X.dot(theta)", now: "    return X.dot(theta) + theta[0]", accepted_lines: [9]}
- style: b_helpers
  category: formula
  part: compute_cost
  edits:
    - {line: 14, was: "    sse = (r.T @ r).item()", now: "    sse = (r @ r.T).sum()", accepted_lines: [14]}
- style: b_helpers
  category: double
  part: compute_cost
  edits:
    - {line: 14, was: "    sse = (r.T @ r).item()", now: "    sse = np.abs(r).sum()", accepted_lines: [14]}
    - {line: 15, was: "    return sse / len(r) / 2", now: "    return sse / len(r) * 2", accepted_lines: [15]}
- style: b_helpers
  category: double
  part: feature_normalize
  edits:
    - {line: 20, was: "    mu = np.sum(X, axis=0) / m", now: "    mu = np.sum(X, axis=1) / m", accepted_lines: [20]}
    - {line: 21, was: "    sigma = np.sum((X - mu) ** 2, axis=0) / m", now: "    sigma = np.sum((X - mu) ** 2, axis=0) / (m - 1)", accepted_lines: [21]}
- style: b_helpers
  category: formula
  part: feature_normalize
  edits:
    - {line: 21, was: "    sigma = np.sum((X - mu) ** 2, axis=0) / m", now: "    sigma = np.sum(X ** 2 - mu, axis=0) / m", accepted_lines: [21]}
- style: b_helpers
  category: formula
  part: feature_normalize
  edits:
    - {line: 22, was: "    sigma = np.sqrt(sigma)", now: "", accepted_lines: [21, 22, 23]}
- style: b_helpers
  category: token
  part: feature_normalize
  edits:
    - {line: 23, was: "    X_norm = (X - mu) / sigma", now: "    X_norm = (X + mu) / sigma", accepted_lines: [23]}
- style: b_helpers
  category: double
  part: gradient_descent
  edits:
    - {line: 31, was: "    while k < num_iters:", now: "    while k < num_iters - 1:", accepted_lines: [31]}
    - {line: 34, was: "        theta -= alpha * grad.reshape(theta.shape)", now: "        theta += alpha * grad.reshape(theta.shape)", accepted_lines: [34]}
- style: b_helpers
  category: token
  part: gradient_descent
  edits:
    - {line: 33, was: "        grad = (X * r).mean(axis=0)", now: "        grad = (X * r).sum(axis=0)", accepted_lines: [33]}
- style: b_helpers
  category: formula
  part: normal_equation
  edits:
    - {line: 41, was: "    XtX_inv = np.linalg.inv(X.T.dot(X))", now: "    XtX_inv = np.linalg.inv(X.T).dot(X)", accepted_lines: [41]}
- style: b_helpers
  category: double
  part: normal_equation
  edits:
    - {line: 41, was: "    XtX_inv = np.linalg.inv(X.T.dot(X))", now: "    XtX_inv = np.linalg.inv(X.T * X)", accepted_lines: [41]}
    - {line: 42, was: "    theta = XtX_inv.dot(X.T).dot(y)", now: "    theta = XtX_inv.dot(y)", accepted_lines: [42]}
