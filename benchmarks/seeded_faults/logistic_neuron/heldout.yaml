# Model-labelled faults, written without seeing the detectors. Never tune on these.
- style: b_inplace
  category: formula
  part: initialize
  edits:
    - {line: 9, was: "    w = np.zeros(shape=(n, 1))", now: "    w = np.zeros(shape=(1, n))", accepted_lines: [9]}
- style: b_inplace
  category: token
  part: initialize
  edits:
    - {line: 10, was: "    b = 0", now: "    b = 1", accepted_lines: [10]}
- style: b_inplace
  category: double
  part: propagate
  edits:
    - {line: 15, was: "    m = Y.size", now: "    m = len(Y)", accepted_lines: [15]}
    - {line: 22, was: "    error = A - Y", now: "    error = Z - Y", accepted_lines: [22]}
- style: b_inplace
  category: formula
  part: propagate
  edits:
    - {line: 17, was: "    Z += b", now: "", accepted_lines: [16, 17, 18]}
- style: b_inplace
  category: formula
  part: propagate
  edits:
    - {line: 19, was: "    loss = -Y * np.log(A)", now: "    loss = -Y * A", accepted_lines: [19]}
- style: b_inplace
  category: token
  part: propagate
  edits:
    - {line: 20, was: "    loss -= (1 - Y) * np.log(1 - A)", now: "    loss += (1 - Y) * np.log(1 - A)", accepted_lines: [20]}
- style: b_inplace
  category: double
  part: propagate
  edits:
    - {line: 20, was: "    loss -= (1 - Y) * np.log(1 - A)", now: "    loss -= (1 - Y) * np.log(A)", accepted_lines: [20]}
    - {line: 25, was: "    db = error.mean()", now: "    db = error.sum()", accepted_lines: [25]}
- style: b_inplace
  category: formula
  part: propagate
  edits:
    - {line: 24, was: "    dw /= m", now: "", accepted_lines: [23, 24, 26]}
- style: b_inplace
  category: double
  part: optimize
  edits:
    - {line: 32, was: "    for it in range(num_iterations):", now: "    for it in range(num_iterations - 1):", accepted_lines: [32]}
    - {line: 35, was: "        b -= learning_rate * gradients[\"db\"]", now: "        b -= gradients[\"db\"]", accepted_lines: [35]}
- style: b_inplace
  category: formula
  part: optimize
  edits:
    - {line: 34, was: "        w -= learning_rate * gradients[\"dw\"]", now: "        w -= learning_rate * gradients[\"dw\"] * w", accepted_lines: [34]}
- style: b_inplace
  category: token
  part: optimize
  edits:
    - {line: 35, was: "        b -= learning_rate * gradients[\"db\"]", now: "        b = learning_rate * gradients[\"db\"]", accepted_lines: [35]}
- style: b_inplace
  category: double
  part: predict
  edits:
    - {line: 41, was: "    A = sigmoid(w.T.dot(X) + b)", now: "    A = sigmoid(w.T.dot(X)) + b", accepted_lines: [41]}
    - {line: 43, was: "    Y_prediction[A > threshold] = 1", now: "    Y_prediction[A > 0.5] = 1", accepted_lines: [43]}
- style: b_rank_one
  category: double
  part: initialize
  edits:
    - {line: 9, was: "    w = np.full(n, 0.0)", now: "    w = np.full(n, 0.01)", accepted_lines: [9]}
    - {line: 10, was: "    return w[:, np.newaxis], 0.0", now: "    return w, 0.0", accepted_lines: [10]}
- style: b_rank_one
  category: token
  part: propagate
  edits:
    - {line: 15, was: "    z = X.T @ w.ravel() + b", now: "    z = X.T @ w.ravel() - b", accepted_lines: [15]}
- style: b_rank_one
  category: formula
  part: propagate
  edits:
    - {line: 16, was: "    p = sigmoid(z)", now: "    p = 1 / (1 + np.exp(z))", accepted_lines: [16]}
- style: b_rank_one
  category: formula
  part: propagate
  edits:
    - {line: 17, was: "    likelihood = np.where(y == 1, p, 1 - p)", now: "    likelihood = np.where(y == 1, 1 - p, p)", accepted_lines: [17]}
- style: b_rank_one
  category: formula
  part: propagate
  edits:
    - {line: 18, was: "    cost = -np.log(likelihood).mean()", now: "    cost = -np.log(likelihood.mean())", accepted_lines: [18]}
- style: b_rank_one
  category: double
  part: propagate
  edits:
    - {line: 18, was: "    cost = -np.log(likelihood).mean()", now: "    cost = np.log(likelihood).mean()", accepted_lines: [18]}
    - {line: 21, was: "        dw[j, 0] = np.mean((p - y) * X[j])", now: "        dw[j, 0] = np.mean((y - p) * X[j])", accepted_lines: [21]}
- style: b_rank_one
  category: formula
  part: propagate
  edits:
    - {line: 21, was: "        dw[j, 0] = np.mean((p - y) * X[j])", now: "        dw[j, 0] = np.mean(p - y) * np.mean(X[j])", accepted_lines: [21]}
- style: b_rank_one
  category: token
  part: optimize
  edits:
    - {line: 31, was: "        grads, cost = propagate(new_w, new_b, X, Y)", now: "        grads, cost = propagate(new_w, b, X, Y)", accepted_lines: [31]}
- style: b_rank_one
  category: double
  part: optimize
  edits:
    - {line: 32, was: "        costs[i] = cost", now: "        costs[i] = np.sum(costs[:i]) + cost", accepted_lines: [32]}
    - {line: 33, was: "        new_w = new_w - learning_rate * grads[\"dw\"]", now: "        new_w = w - learning_rate * grads[\"dw\"]", accepted_lines: [33]}
- style: b_rank_one
  category: formula
  part: optimize
  edits:
    - {line: 35, was: "    return {\"w\": new_w, \"b\": new_b}, costs", now: "    return {\"w\": w, \"b\": b}, costs", accepted_lines: [35]}
- style: b_rank_one
  category: double
  part: predict
  edits:
    - {line: 41, was: "        p = sigmoid(sample @ w.ravel() + b)", now: "        p = sigmoid(sample @ w.ravel())", accepted_lines: [41]}
    - {line: 43, was: "    return np.array([labels])", now: "    return np.array(labels)", accepted_lines: [43]}
- style: b_rank_one
  category: token
  part: predict
  edits:
    - {line: 42, was: "        labels.append(1 if p > threshold else 0)", now: "        labels.append(1 if p > 0.5 else 0)", accepted_lines: [42]}
- style: b_matrix
  category: formula
  part: initialize
  edits:
    - {line: 13, was: "    return np.array([[0.0]] * n), 0.0", now: "    return np.array([[0.0] * n]), 0.0", accepted_lines: [13]}
- style: b_matrix
  category: double
  part: propagate
  edits:
    - {line: 17, was: "    n, m = X.shape", now: "    m, n = X.shape", accepted_lines: [17]}
    - {line: 22, was: "    db = (1 / m) * (A - Y).sum()", now: "    db = (1 / m) * (A + Y).sum()", accepted_lines: [22]}
- style: b_matrix
  category: formula
  part: propagate
  edits:
    - {line: 19, was: "    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T", now: "    log_likelihood = Y.T @ np.log(A) + (1 - Y).T @ np.log(1 - A)", accepted_lines: [19]}
- style: b_matrix
  category: double
  part: propagate
  edits:
    - {line: 19, was: "    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T", now: "    log_likelihood = Y @ np.log(A).T + Y @ np.log(1 - A).T", accepted_lines: [19]}
    - {line: 21, was: "    dw = (1 / m) * (X @ (A - Y).T)", now: "    dw = (1 / m) * ((A - Y) @ X.T)", accepted_lines: [21]}
- style: b_matrix
  category: formula
  part: propagate
  edits:
    - {line: 21, was: "    dw = (1 / m) * (X @ (A - Y).T)", now: "    dw = (1 / m) * (X @ A.T)", accepted_lines: [21]}
- style: b_matrix
  category: token
  part: propagate
  edits:
    - {line: 22, was: "    db = (1 / m) * (A - Y).sum()", now: "    db = (1 / n) * (A - Y).sum()", accepted_lines: [22]}
- style: b_matrix
  category: formula
  part: optimize
  edits:
    - {line: 30, was: "        step_w = learning_rate * grads[\"dw\"]", now: "        step_w = learning_rate * grads[\"dw\"] / X.shape[1]", accepted_lines: [30]}
- style: b_matrix
  category: double
  part: optimize
  edits:
    - {line: 31, was: "        step_b = learning_rate * grads[\"db\"]", now: "        step_b = learning_rate * cost", accepted_lines: [31]}
    - {line: 33, was: "        costs += [cost]", now: "        costs = [cost]", accepted_lines: [33]}
- style: b_matrix
  category: formula
  part: optimize
  edits:
    - {line: 32, was: "        w, b = w - step_w, b - step_b", now: "        w, b = w + step_w, b + step_b", accepted_lines: [32]}
- style: b_matrix
  category: formula
  part: predict
  edits:
    - {line: 38, was: "    A = run_forward(w, b, X)", now: "    A = w.T @ X + b", accepted_lines: [38]}
- style: b_matrix
  category: double
  part: predict
  edits:
    - {line: 38, was: "    A = run_forward(w, b, X)", now: "    A = run_forward(w, 0, X)", accepted_lines: [38]}
    - {line: 39, was: "    above = A > threshold", now: "    above = A >= threshold", accepted_lines: [39]}
- style: b_matrix
  category: token
  part: predict
  edits:
    - {line: 39, was: "    above = A > threshold", now: "    above = A < threshold", accepted_lines: [39]}
