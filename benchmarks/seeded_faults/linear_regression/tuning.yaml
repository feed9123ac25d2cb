# Model-labelled faults, written without seeing the detectors.
- style: a_temporaries
  category: token
  part: hypothesis
  edits:
    - {line: 5, was: "    return X @ theta", now: "    return X * theta", accepted_lines: [5]}
- style: a_temporaries
  category: formula
  part: compute_cost
  edits:
    - {line: 10, was: "    errors = hypothesis(X, theta).ravel() - y.ravel()", now: "    errors = hypothesis(X, theta) - y", accepted_lines: [10]}
- style: a_temporaries
  category: double
  part: compute_cost
  edits:
    - {line: 10, was: "    errors = hypothesis(X, theta).ravel() - y.ravel()", now: "    errors = hypothesis(X, theta).ravel() + y.ravel()", accepted_lines: [10]}
    - {line: 12, was: "    return total / (2 * m)", now: "    return total / m", accepted_lines: [12]}
- style: a_temporaries
  category: formula
  part: compute_cost
  edits:
    - {line: 11, was: "    total = np.sum(errors ** 2)", now: "    total = np.sum(errors) ** 2", accepted_lines: [11]}
- style: a_temporaries
  category: double
  part: feature_normalize
  edits:
    - {line: 16, was: "    mu = np.mean(X, axis=0)", now: "    mu = np.mean(X)", accepted_lines: [16]}
    - {line: 18, was: "    X_norm = (X - mu) / sigma", now: "    X_norm = (X - mu) * sigma", accepted_lines: [18]}
- style: a_temporaries
  category: token
  part: feature_normalize
  edits:
    - {line: 17, was: "    sigma = np.std(X, axis=0)", now: "    sigma = np.var(X, axis=0)", accepted_lines: [17]}
- style: a_temporaries
  category: formula
  part: feature_normalize
  edits:
    - {line: 18, was: "    X_norm = (X - mu) / sigma", now: "    X_norm = X - mu / sigma", accepted_lines: [18]}
- style: a_temporaries
  category: formula
  part: gradient_descent
  edits:
    - {line: 28, was: "        gradient = X.T @ errors / m", now: "        gradient = np.sum(errors) / m", accepted_lines: [28]}
- style: a_temporaries
  category: double
  part: gradient_descent
  edits:
    - {line: 28, was: "        gradient = X.T @ errors / m", now: "        gradient = X.T @ errors", accepted_lines: [28]}
    - {line: 30, was: "        J_history[i] = compute_cost(X, y, t)", now: "        J_history[i] = compute_cost(X, y, theta)", accepted_lines: [30]}
- style: a_temporaries
  category: token
  part: gradient_descent
  edits:
    - {line: 29, was: "        t = t - alpha * gradient", now: "        t = t + alpha * gradient", accepted_lines: [29]}
- style: a_temporaries
  category: double
  part: normal_equation
  edits:
    - {line: 35, was: "    A = X.T @ X", now: "    A = X @ X.T", accepted_lines: [35]}
    - {line: 37, was: "    theta = np.linalg.inv(A) @ rhs", now: "    theta = np.linalg.inv(A) * rhs", accepted_lines: [37]}
- style: a_temporaries
  category: formula
  part: normal_equation
  edits:
    - {line: 37, was: "    theta = np.linalg.inv(A) @ rhs", now: "    theta = (1 / A) @ rhs", accepted_lines: [37]}
- style: a_loops
  category: double
  part: hypothesis
  edits:
    - {line: 6, was: "    for i in range(X.shape[0]):", now: "    for i in range(1, X.shape[0]):", accepted_lines: [6]}
    - {line: 8, was: "            h[i] += X[i, j] * theta[j]", now: "            h[i] = X[i, j] * theta[j]", accepted_lines: [8]}
- style: a_loops
  category: formula
  part: hypothesis
  edits:
    - {line: 8, was: "            h[i] += X[i, j] * theta[j]", now: "            h[i] += X[i, j] + theta[i]", accepted_lines: [8]}
- style: a_loops
  category: formula
  part: compute_cost
  edits:
    - {line: 14, was: "    return diff.dot(diff) / (2 * len(y))", now: "    return diff.dot(diff) / 2 * len(y)", accepted_lines: [14]}
- style: a_loops
  category: formula
  part: feature_normalize
  edits:
    - {line: 21, was: "    X_norm = np.zeros((m, n))", now: "    X_norm = np.zeros_like(X)", accepted_lines: [21]}
- style: a_loops
  category: token
  part: feature_normalize
  edits:
    - {line: 23, was: "        mu[j] = X[:, j].sum() / m", now: "        mu[j] = X[:, j].sum() / n", accepted_lines: [23]}
- style: a_loops
  category: formula
  part: feature_normalize
  edits:
    - {line: 24, was: "        sigma[j] = np.sqrt(((X[:, j] - mu[j]) ** 2).sum() / m)", now: "        sigma[j] = np.abs(X[:, j] - mu[j]).sum() / m", accepted_lines: [24]}
- style: a_loops
  category: double
  part: feature_normalize
  edits:
    - {line: 24, was: "        sigma[j] = np.sqrt(((X[:, j] - mu[j]) ** 2).sum() / m)", now: "        sigma[j] = np.sqrt(((X[:, j] - mu[j]) ** 2).sum() / (m - 1))", accepted_lines: [24]}
    - {line: 25, was: "        X_norm[:, j] = (X[:, j] - mu[j]) / sigma[j]", now: "        X_norm[:, j] = X[:, j] / sigma[j]", accepted_lines: [25]}
- style: a_loops
  category: double
  part: gradient_descent
  edits:
    - {line: 33, was: "    for step in range(num_iters):", now: "    for step in range(num_iters + 1):", accepted_lines: [33]}
    - {line: 37, was: "            current[j] -= alpha * slope", now: "            current[j] -= slope", accepted_lines: [37]}
- style: a_loops
  category: double
  part: gradient_descent
  edits:
    - {line: 34, was: "        error = hypothesis(X, current) - y.flatten()", now: "        error = hypothesis(X, theta.flatten()) - y.flatten()", accepted_lines: [34]}
    - {line: 36, was: "            slope = np.sum(error * X[:, j]) / m", now: "            slope = np.sum(error * X[:, j]) / (2 * m)", accepted_lines: [36]}
- style: a_loops
  category: token
  part: gradient_descent
  edits:
    - {line: 35, was: "        for j in range(n):", now: "        for j in range(m):", accepted_lines: [35]}
- style: a_loops
  category: formula
  part: gradient_descent
  edits:
    - {line: 36, was: "            slope = np.sum(error * X[:, j]) / m", now: "            slope = np.sum(error) * np.sum(X[:, j]) / m", accepted_lines: [36]}
- style: a_loops
  category: token
  part: normal_equation
  edits:
    - {line: 43, was: "    return np.linalg.solve(X.T.dot(X), X.T.dot(y))", now: "    return np.linalg.dot(X.T.dot(X), X.T.dot(y))", accepted_lines: [43]}
- style: a_inplace
  category: formula
  part: hypothesis
  edits:
    - {line: 9, was: "    return np.matmul(X, theta)", now: "    return np.sum(X * theta)", accepted_lines: [9]}
- style: a_inplace
  category: double
  part: compute_cost
  edits:
    - {line: 13, was: "    residual = hypothesis(X, to_column(theta)) - to_column(y)", now: "    residual = hypothesis(X, to_column(theta)) - y", accepted_lines: [13]}
    - {line: 14, was: "    J = np.mean(np.square(residual))", now: "    J = np.mean(np.abs(residual))", accepted_lines: [14]}
- style: a_inplace
  category: token
  part: compute_cost
  edits:
    - {line: 14, was: "    J = np.mean(np.square(residual))", now: "    J = np.sum(np.square(residual))", accepted_lines: [14]}
- style: a_inplace
  category: formula
  part: compute_cost
  edits:
    - {line: 15, was: "    J /= 2", now: "", accepted_lines: [14, 15, 16]}
- style: a_inplace
  category: formula
  part: feature_normalize
  edits:
    - {line: 22, was: "    X_norm -= mu", now: "", accepted_lines: [21, 22, 23, 24]}
- style: a_inplace
  category: double
  part: feature_normalize
  edits:
    - {line: 23, was: "    sigma = np.sqrt(np.mean(X_norm ** 2, axis=0))", now: "    sigma = np.mean(X_norm ** 2, axis=0)", accepted_lines: [23]}
    - {line: 25, was: "    return X_norm, mu, sigma", now: "    return X_norm, sigma, mu", accepted_lines: [25]}
- style: a_inplace
  category: formula
  part: gradient_descent
  edits:
    - {line: 31, was: "    y = to_column(y)", now: "", accepted_lines: [31, 34]}
- style: a_inplace
  category: double
  part: gradient_descent
  edits:
    - {line: 34, was: "        delta = hypothesis(X, theta) - y", now: "        delta = y - hypothesis(X, theta)", accepted_lines: [34]}
    - {line: 36, was: "        J_history[it] = compute_cost(X, y, theta)", now: "        J_history[it] = np.mean(delta ** 2) / 2", accepted_lines: [36]}
- style: a_inplace
  category: formula
  part: gradient_descent
  edits:
    - {line: 35, was: "        theta -= (alpha / len(X)) * np.matmul(X.T, delta)", now: "        theta -= alpha * np.matmul(X.T, delta)", accepted_lines: [35]}
- style: a_inplace
  category: token
  part: gradient_descent
  edits:
    - {line: 35, was: "        theta -= (alpha / len(X)) * np.matmul(X.T, delta)", now: "        theta = (alpha / len(X)) * np.matmul(X.T, delta)", accepted_lines: [35]}
- style: a_inplace
  category: double
  part: normal_equation
  edits:
    - {line: 41, was: "    inverse = np.linalg.pinv(np.matmul(X.T, X))", now: "    inverse = np.matmul(X.T, X)", accepted_lines: [41]}
    - {line: 42, was: "    projection = np.matmul(inverse, X.T)", now: "    projection = np.matmul(inverse, X)", accepted_lines: [42]}
- style: a_inplace
  category: formula
  part: normal_equation
  edits:
    - {line: 43, was: "    return np.matmul(projection, y)", now: "    return np.matmul(y, projection)", accepted_lines: [43]}
