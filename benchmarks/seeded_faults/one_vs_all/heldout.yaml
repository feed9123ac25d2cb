# Model-labelled faults, written without seeing the detectors. Never tune on these.
- style: b_stepwise
  category: formula
  part: sigmoid
  edits:
    - {line: 6, was: "    g = 1 / (1 + np.exp(-z))", now: "    g = 1 / (1 - np.exp(z))", accepted_lines: [6]}
- style: b_stepwise
  category: token
  part: lr_cost_function
  edits:
    - {line: 17, was: "    term1 = np.dot(y, np.log(h))", now: "    term1 = np.dot(y, np.log(z))", accepted_lines: [17]}
- style: b_stepwise
  category: double
  part: lr_cost_function
  edits:
    - {line: 18, was: "    term0 = np.dot(1 - y, np.log(1 - h))", now: "    term0 = np.dot(y, np.log(1 - h))", accepted_lines: [18]}
    - {line: 21, was: "    grad = (1 / m) * np.dot(h - y, X)", now: "    grad =  np.dot(h - y, X)", accepted_lines: [21]}
- style: b_stepwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 19, was: "    J = -(term1 + term0) / m", now: "    J = -term1 + term0 / m", accepted_lines: [19]}
- style: b_stepwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 20, was: "    J += (lambda_ / (2 * m)) * np.dot(theta[1:], theta[1:])", now: "", accepted_lines: [19, 20, 24]}
- style: b_stepwise
  category: double
  part: lr_cost_function
  edits:
    - {line: 20, was: "    J += (lambda_ / (2 * m)) * np.dot(theta[1:], theta[1:])", now: "    J += (lambda_ / m) * np.dot(theta[1:], theta[1:])", accepted_lines: [20]}
    - {line: 23, was: "    reg[0] = 0", now: "", accepted_lines: [22, 23, 24]}
- style: b_stepwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 22, was: "    reg = (lambda_ / m) * theta", now: "    reg = (lambda_ / m) * np.sum(theta)", accepted_lines: [22]}
- style: b_stepwise
  category: token
  part: lr_cost_function
  edits:
    - {line: 23, was: "    reg[0] = 0", now: "    reg[1] = 0", accepted_lines: [23]}
- style: b_stepwise
  category: double
  part: one_vs_all
  edits:
    - {line: 28, was: "    X = np.concatenate([np.ones((len(X), 1)), X], axis=1)", now: "    X = np.concatenate([np.zeros((len(X), 1)), X], axis=1)", accepted_lines: [28]}
    - {line: 33, was: "        fit = opt.minimize(lambda t: lr_cost_function(t, X, is_label, lambda_), initial, jac=True, method=\"L-BFGS-B\")", now: "        fit = opt.minimize(lambda t: lr_cost_function(t, X, is_label, 1.0), initial, jac=True, method=\"L-BFGS-B\")", accepted_lines: [33]}
- style: b_stepwise
  category: token
  part: one_vs_all
  edits:
    - {line: 31, was: "        is_label = (y == label).astype(int)", now: "        is_label = (y != label).astype(int)", accepted_lines: [31]}
- style: b_stepwise
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 40, was: "    weights = all_theta[:, 1:]", now: "    weights = all_theta[:, :-1]", accepted_lines: [40]}
    - {line: 41, was: "    z = np.dot(X, weights.T) + intercepts", now: "    z = np.dot(X, weights.T) - intercepts", accepted_lines: [41]}
- style: b_stepwise
  category: formula
  part: predict_one_vs_all
  edits:
    - {line: 42, was: "    return np.argmax(sigmoid(z), axis=1)", now: "    return np.argmax(sigmoid(z), axis=1) + 1", accepted_lines: [42]}
- style: b_helpers
  category: double
  part: sigmoid
  edits:
    - {line: 9, was: "    ez = np.exp(z)", now: "    ez = np.exp(-z)", accepted_lines: [9]}
    - {line: 10, was: "    return ez / (ez + 1)", now: "    return ez / ez + 1", accepted_lines: [10]}
- style: b_helpers
  category: token
  part: sigmoid
  edits:
    - {line: 10, was: "    return ez / (ez + 1)", now: "    return 1 / (ez + 1)", accepted_lines: [10]}
- style: b_helpers
  category: formula
  part: lr_cost_function
  edits:
    - {line: 18, was: "    mask[0] = 0", now: "", accepted_lines: [17, 18, 20, 21]}
- style: b_helpers
  category: formula
  part: lr_cost_function
  edits:
    - {line: 19, was: "    h = sigmoid(X @ flat)", now: "    h = sigmoid(X @ (mask * flat))", accepted_lines: [19]}
- style: b_helpers
  category: formula
  part: lr_cost_function
  edits:
    - {line: 20, was: "    J = compute_log_loss(h, target) + 0.5 * lambda_ * np.sum(mask * flat ** 2) / m", now: "    J = compute_log_loss(h, target) + 0.5 * lambda_ * np.sum(mask * np.abs(flat)) / m", accepted_lines: [20]}
- style: b_helpers
  category: double
  part: lr_cost_function
  edits:
    - {line: 20, was: "    J = compute_log_loss(h, target) + 0.5 * lambda_ * np.sum(mask * flat ** 2) / m", now: "    J = compute_log_loss(h, target) / m + 0.5 * lambda_ * np.sum(mask * flat ** 2) / m", accepted_lines: [20]}
    - {line: 21, was: "    grad = np.mean((h - target)[:, None] * X, axis=0) + lambda_ * mask * flat / m", now: "    grad = np.mean((h - target)[:, None] * X, axis=0) - lambda_ * mask * flat / m", accepted_lines: [21]}
- style: b_helpers
  category: token
  part: lr_cost_function
  edits:
    - {line: 21, was: "    grad = np.mean((h - target)[:, None] * X, axis=0) + lambda_ * mask * flat / m", now: "    grad = np.mean((h - target)[:, None] * X, axis=1) + lambda_ * mask * flat / m", accepted_lines: [21]}
- style: b_helpers
  category: formula
  part: one_vs_all
  edits:
    - {line: 31, was: "        y_k = np.array(y == k, dtype=float)", now: "        y_k = np.array(y, dtype=float)", accepted_lines: [31]}
- style: b_helpers
  category: double
  part: one_vs_all
  edits:
    - {line: 32, was: "        for _ in range(1000):", now: "        for _ in range(10):", accepted_lines: [32]}
    - {line: 33, was: "            gradient = lr_cost_function(all_theta[k], design, y_k, lambda_)[1]", now: "            gradient = lr_cost_function(all_theta[0], design, y_k, lambda_)[1]", accepted_lines: [33]}
- style: b_helpers
  category: token
  part: one_vs_all
  edits:
    - {line: 33, was: "            gradient = lr_cost_function(all_theta[k], design, y_k, lambda_)[1]", now: "            gradient = lr_cost_function(all_theta[k], design, y_k, lambda_)[0]", accepted_lines: [33]}
- style: b_helpers
  category: formula
  part: one_vs_all
  edits:
    - {line: 34, was: "            all_theta[k] -= learning_rate * gradient", now: "            all_theta[k] -= learning_rate * (gradient + lambda_ / m * all_theta[k])", accepted_lines: [34]}
- style: b_helpers
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 39, was: "    design = np.column_stack((np.ones(len(X)), X))", now: "    design = np.column_stack((X, np.ones(len(X))))", accepted_lines: [39]}
    - {line: 41, was: "    return confidence.argmax(1)", now: "    return confidence.argmin(1)", accepted_lines: [41]}
- style: b_helpers
  category: formula
  part: predict_one_vs_all
  edits:
    - {line: 40, was: "    confidence = sigmoid(design @ all_theta.T)", now: "    confidence = np.round(sigmoid(design @ all_theta.T))", accepted_lines: [40]}
- style: b_elementwise
  category: formula
  part: sigmoid
  edits:
    - {line: 6, was: "    return (1 + np.exp(-z)) ** -1", now: "    return 1 + np.exp(-z) ** -1", accepted_lines: [6]}
- style: b_elementwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 12, was: "    Y = y.reshape(m, 1)", now: "    Y = y", accepted_lines: [12]}
- style: b_elementwise
  category: double
  part: lr_cost_function
  edits:
    - {line: 14, was: "    total = (-Y.T @ np.log(p) - (1 - Y).T @ np.log(1 - p)).item()", now: "    total = (Y.T @ np.log(p) - (1 - Y).T @ np.log(1 - p)).item()", accepted_lines: [14]}
    - {line: 20, was: "            squares += th[j, 0] ** 2", now: "            squares += th[j, 0] * 2", accepted_lines: [20]}
- style: b_elementwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 18, was: "        grad[j] = np.sum((p - Y)[:, 0] * X[:, j]) / m", now: "        grad[j] = np.sum(p - Y) / m", accepted_lines: [18]}
- style: b_elementwise
  category: double
  part: lr_cost_function
  edits:
    - {line: 18, was: "        grad[j] = np.sum((p - Y)[:, 0] * X[:, j]) / m", now: "        grad[j] = np.sum((X @ th - Y)[:, 0] * X[:, j]) / m", accepted_lines: [18]}
    - {line: 22, was: "    J = total / m + lambda_ * squares / (2 * m)", now: "    J = total / (2 * m) + lambda_ * squares / (2 * m)", accepted_lines: [22]}
- style: b_elementwise
  category: token
  part: lr_cost_function
  edits:
    - {line: 19, was: "        if j > 0:", now: "        if j > 1:", accepted_lines: [19]}
- style: b_elementwise
  category: formula
  part: lr_cost_function
  edits:
    - {line: 21, was: "            grad[j] += lambda_ * th[j, 0] / m", now: "", accepted_lines: [18, 21, 23]}
- style: b_elementwise
  category: formula
  part: one_vs_all
  edits:
    - {line: 28, was: "    A[:, 1:] = X", now: "", accepted_lines: [27, 28, 32, 33]}
- style: b_elementwise
  category: double
  part: one_vs_all
  edits:
    - {line: 31, was: "        yes = np.array([1.0 if label == k else 0.0 for label in y.ravel()])", now: "        yes = np.array([1.0 if label == k else -1.0 for label in y.ravel()])", accepted_lines: [31]}
    - {line: 34, was: "        result[k] = fmin_bfgs(cost, np.zeros(A.shape[1]), fprime=slope, disp=False)", now: "        result[k - 1] = fmin_bfgs(cost, np.zeros(A.shape[1]), fprime=slope, disp=False)", accepted_lines: [34]}
- style: b_elementwise
  category: double
  part: predict_one_vs_all
  edits:
    - {line: 41, was: "        scores[:, k] = row[0] + X @ row[1:]", now: "        scores[:, k] = row[0] * X @ row[1:]", accepted_lines: [41]}
    - {line: 42, was: "    best = np.argmax(scores, axis=1)", now: "    best = np.argmax(scores)", accepted_lines: [42]}
- style: b_elementwise
  category: token
  part: predict_one_vs_all
  edits:
    - {line: 42, was: "    best = np.argmax(scores, axis=1)", now: "    best = np.max(scores, axis=1)", accepted_lines: [42]}
