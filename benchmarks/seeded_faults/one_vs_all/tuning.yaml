# Model-labelled faults, written without seeing the detectors.
- style: a_temporaries
  category: token
  part: sigmoid
  edits:
    - {line: 6, was: "    e = np.exp(-z)", now: "    e = np.exp(z)", accepted_lines: [6]}
- style: a_temporaries
  category: formula
  part: sigmoid
  edits:
    - {line: 7, was: "    return 1 / (1 + e)", now: "    return 1 / 1 + e", accepted_lines: [7]}
- style: a_temporaries
  category: formula
  part: lr_cost_function
  edits:
    - {line: 12, was: "    y = y.ravel()", now: "", accepted_lines: [12, 15, 18]}
- style: a_temporaries
  category: double
  part: lr_cost_function
  edits:
    - {line: 13, was: "    m = len(y)", now: "    m = len(t)", accepted_lines: [13]}
    - {line: 16, was: "    penalty = lambda_ / (2 * m) * np.sum(t[1:] ** 2)", now: "    penalty = lambda_ / (2 * m) * np.sum(t ** 2)", accepted_lines: [16]}
- style: a_temporaries
  category: formula
  part: lr_cost_function
  edits:
    - {line: 15, was: "    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)", now: "    losses = -y * np.log(h) - (1 - y) * (1 - np.log(h))", accepted_lines: [15]}
- style: a_temporaries
  category: double
  part: lr_cost_function
  edits:
    - {line: 15, was: "    losses = -y * np.log(h) - (1 - y) * np.log(1 - h)", now: "    losses = -y * np.log(h) + (1 - y) * np.log(1 - h)", accepted_lines: [15]}
    - {line: 18, was: "    grad = X.T @ (h - y) / m", now: "    grad = X.T @ (y - h) / m", accepted_lines: [18]}
- style: a_temporaries
  category: formula
  part: lr_cost_function
  edits:
    - {line: 16, was: "    penalty = lambda_ / (2 * m) * np.sum(t[1:] ** 2)", now: "    penalty = lambda_ / (2 * m) * np.sum(t[1:]) ** 2", accepted_lines: [16]}
- style: a_temporaries
  category: token
  part: lr_cost_function
  edits:
    - {line: 19, was: "    grad[1:] += lambda_ / m * t[1:]", now: "    grad[1:] -= lambda_ / m * t[1:]", accepted_lines: [19]}
- style: a_temporaries
  category: double
  part: one_vs_all
  edits:
    - {line: 25, was: "    X1 = np.hstack([np.ones((m, 1)), X])", now: "    X1 = np.hstack([X, np.ones((m, 1))])", accepted_lines: [25]}
    - {line: 27, was: "    for k in range(num_labels):", now: "    for k in range(1, num_labels):", accepted_lines: [27]}
- style: a_temporaries
  category: formula
  part: one_vs_all
  edits:
    - {line: 28, was: "        target = (y.ravel() == k).astype(float)", now: "        target = (y.ravel() == k + 1).astype(float)", accepted_lines: [28]}
- style: a_temporaries
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 35, was: "    ones = np.ones((X.shape[0], 1))", now: "    ones = np.zeros((X.shape[0], 1))", accepted_lines: [35]}
    - {line: 37, was: "    labels = np.argmax(scores, axis=1)", now: "    labels = np.max(scores, axis=1)", accepted_lines: [37]}
- style: a_temporaries
  category: token
  part: predict_one_vs_all
  edits:
    - {line: 37, was: "    labels = np.argmax(scores, axis=1)", now: "    labels = np.argmax(scores, axis=0)", accepted_lines: [37]}
- style: a_loops
  category: token
  part: sigmoid
  edits:
    - {line: 5, was: "    return 1.0 / (1.0 + np.exp(-z))", now: "    return 1.0 / (1.0 - np.exp(-z))", accepted_lines: [5]}
- style: a_loops
  category: formula
  part: lr_cost_function
  edits:
    - {line: 15, was: "        h = sigmoid(np.dot(X[i], w))", now: "        h = np.dot(X[i], w)", accepted_lines: [15]}
- style: a_loops
  category: formula
  part: lr_cost_function
  edits:
    - {line: 16, was: "        J += -labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)", now: "        J += -labels[i] * np.log(h)", accepted_lines: [16]}
- style: a_loops
  category: double
  part: lr_cost_function
  edits:
    - {line: 16, was: "        J += -labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)", now: "        J = -labels[i] * np.log(h) - (1 - labels[i]) * np.log(1 - h)", accepted_lines: [16]}
    - {line: 20, was: "        grad[j] += lambda_ * w[j]", now: "        grad[j] += lambda_ * w[j] ** 2", accepted_lines: [20]}
- style: a_loops
  category: double
  part: lr_cost_function
  edits:
    - {line: 17, was: "        grad += (h - labels[i]) * X[i]", now: "        grad += h - labels[i] * X[i]", accepted_lines: [17]}
    - {line: 19, was: "        J += lambda_ / 2 * w[j] ** 2", now: "        J += lambda_ * w[j] ** 2", accepted_lines: [19]}
- style: a_loops
  category: token
  part: lr_cost_function
  edits:
    - {line: 18, was: "    for j in range(1, n):", now: "    for j in range(0, n):", accepted_lines: [18]}
- style: a_loops
  category: formula
  part: lr_cost_function
  edits:
    - {line: 22, was: "    grad = grad / m", now: "", accepted_lines: [20, 22, 23]}
- style: a_loops
  category: double
  part: one_vs_all
  edits:
    - {line: 30, was: "        yk = np.where(y == k, 1.0, 0.0)", now: "        yk = np.where(y == k, 0.0, 1.0)", accepted_lines: [30]}
    - {line: 33, was: "            J, grad = lr_cost_function(theta, X, yk, lambda_)", now: "            J, grad = lr_cost_function(theta, X, yk, 0)", accepted_lines: [33]}
- style: a_loops
  category: token
  part: one_vs_all
  edits:
    - {line: 33, was: "            J, grad = lr_cost_function(theta, X, yk, lambda_)", now: "            J, grad = lr_cost_function(theta, X, y, lambda_)", accepted_lines: [33]}
- style: a_loops
  category: formula
  part: one_vs_all
  edits:
    - {line: 34, was: "            theta = theta - 0.5 * grad", now: "            theta = 0.5 * (theta - grad)", accepted_lines: [34]}
- style: a_loops
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 41, was: "    for i in range(len(X)):", now: "    for i in range(len(X) - 1):", accepted_lines: [41]}
    - {line: 43, was: "        labels[i] = np.argmax(scores)", now: "        labels[i] = np.argmax(scores) + 1", accepted_lines: [43]}
- style: a_loops
  category: formula
  part: predict_one_vs_all
  edits:
    - {line: 42, was: "        scores = all_theta[:, 0] + all_theta[:, 1:] @ X[i]", now: "        scores = all_theta[:, 1:] @ X[i]", accepted_lines: [42]}
- style: a_columns
  category: formula
  part: sigmoid
  edits:
    - {line: 10, was: "    denominator = 1 + np.exp(-z)", now: "    denominator = np.exp(1 - z)", accepted_lines: [10]}
- style: a_columns
  category: double
  part: sigmoid
  edits:
    - {line: 10, was: "    denominator = 1 + np.exp(-z)", now: "    denominator = 1 + np.exp(z)", accepted_lines: [10]}
    - {line: 11, was: "    return 1 / denominator", now: "    return denominator", accepted_lines: [11]}
- style: a_columns
  category: token
  part: lr_cost_function
  edits:
    - {line: 15, was: "    m = X.shape[0]", now: "    m = X.shape[1]", accepted_lines: [15]}
- style: a_columns
  category: formula
  part: lr_cost_function
  edits:
    - {line: 20, was: "    temp[0] = 0", now: "", accepted_lines: [19, 20, 22, 23]}
- style: a_columns
  category: double
  part: lr_cost_function
  edits:
    - {line: 21, was: "    J = -np.mean(y * np.log(h) + (1 - y) * np.log(1 - h))", now: "    J = -np.sum(y * np.log(h) + (1 - y) * np.log(1 - h))", accepted_lines: [21]}
    - {line: 23, was: "    grad = (X.T.dot(h - y) + lambda_ * temp) / m", now: "    grad = (X.T.dot(h - y) + lambda_ * col) / m", accepted_lines: [23]}
- style: a_columns
  category: formula
  part: lr_cost_function
  edits:
    - {line: 22, was: "    J = J + lambda_ * np.sum(temp ** 2) / (2 * m)", now: "    J = J + lambda_ * np.sum(temp ** 2) / 2 * m", accepted_lines: [22]}
- style: a_columns
  category: formula
  part: lr_cost_function
  edits:
    - {line: 23, was: "    grad = (X.T.dot(h - y) + lambda_ * temp) / m", now: "    grad = X.T.dot(h - y) / m + lambda_ * temp", accepted_lines: [23]}
- style: a_columns
  category: formula
  part: one_vs_all
  edits:
    - {line: 30, was: "    for c in range(num_labels):", now: "    for c in range(num_labels - 1):", accepted_lines: [30]}
- style: a_columns
  category: double
  part: one_vs_all
  edits:
    - {line: 31, was: "        binary = (y == c) * 1.0", now: "        binary = (y >= c) * 1.0", accepted_lines: [31]}
    - {line: 34, was: "        all_theta[c, :] = res.x", now: "        all_theta[c, :] = res.fun", accepted_lines: [34]}
- style: a_columns
  category: token
  part: one_vs_all
  edits:
    - {line: 34, was: "        all_theta[c, :] = res.x", now: "        all_theta[c, :] = res.jac", accepted_lines: [34]}
- style: a_columns
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 39, was: "    probs = sigmoid(all_theta.dot(add_bias(X).T))", now: "    probs = sigmoid(all_theta.dot(X.T))", accepted_lines: [39]}
    - {line: 40, was: "    return probs.argmax(axis=0)", now: "    return probs.argmax(axis=1)", accepted_lines: [40]}
- style: a_columns
  category: formula
  part: predict_one_vs_all
  edits:
    - {line: 40, was: "    return probs.argmax(axis=0)", now: "    return (probs > 0.5).argmax(axis=0)", accepted_lines: [40]}
