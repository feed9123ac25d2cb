# Model-labelled faults, written without seeing the detectors.
- style: a_temporaries
  category: formula
  part: initialize
  edits:
    - {line: 9, was: "    w = np.zeros((n, 1))", now: "    w = np.zeros(n)", accepted_lines: [9]}
- style: a_temporaries
  category: token
  part: propagate
  edits:
    - {line: 15, was: "    m = X.shape[1]", now: "    m = X.shape[0]", accepted_lines: [15]}
- style: a_temporaries
  category: formula
  part: propagate
  edits:
    - {line: 16, was: "    Z = np.dot(w.T, X) + b", now: "    Z = np.dot(w.T, X)", accepted_lines: [16]}
- style: a_temporaries
  category: formula
  part: propagate
  edits:
    - {line: 18, was: "    cost = -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A)) / m", now: "    cost = -np.sum(Y * np.log(A)) / m", accepted_lines: [18]}
- style: a_temporaries
  category: double
  part: propagate
  edits:
    - {line: 18, was: "    cost = -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A)) / m", now: "    cost = np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A)) / m", accepted_lines: [18]}
    - {line: 20, was: "    dw = np.dot(X, dZ.T) / m", now: "    dw = np.dot(X, dZ.T)", accepted_lines: [20]}
- style: a_temporaries
  category: double
  part: propagate
  edits:
    - {line: 19, was: "    dZ = A - Y", now: "    dZ = Y - A", accepted_lines: [19]}
    - {line: 21, was: "    db = np.sum(dZ) / m", now: "    db = dZ / m", accepted_lines: [21]}
- style: a_temporaries
  category: token
  part: optimize
  edits:
    - {line: 29, was: "        w = w - learning_rate * grads[\"dw\"]", now: "        w = w + learning_rate * grads[\"dw\"]", accepted_lines: [29]}
- style: a_temporaries
  category: double
  part: optimize
  edits:
    - {line: 29, was: "        w = w - learning_rate * grads[\"dw\"]", now: "        w = w - grads[\"dw\"]", accepted_lines: [29]}
    - {line: 31, was: "        costs.append(cost)", now: "    costs.append(cost)", accepted_lines: [31]}
- style: a_temporaries
  category: formula
  part: optimize
  edits:
    - {line: 30, was: "        b = b - learning_rate * grads[\"db\"]", now: "", accepted_lines: [28, 30, 32]}
- style: a_temporaries
  category: double
  part: predict
  edits:
    - {line: 37, was: "    Z = np.dot(w.T, X) + b", now: "    Z = np.dot(w.T, X) - b", accepted_lines: [37]}
    - {line: 39, was: "    labels = (A > threshold).astype(int)", now: "    labels = (A > 0.5).astype(int)", accepted_lines: [39]}
- style: a_temporaries
  category: formula
  part: predict
  edits:
    - {line: 38, was: "    A = sigmoid(Z)", now: "    A = Z", accepted_lines: [38]}
- style: a_temporaries
  category: token
  part: predict
  edits:
    - {line: 39, was: "    labels = (A > threshold).astype(int)", now: "    labels = (A >= threshold).astype(int)", accepted_lines: [39]}
- style: a_loops
  category: token
  part: initialize
  edits:
    - {line: 9, was: "    return np.zeros((n, 1)), 0", now: "    return np.ones((n, 1)), 0", accepted_lines: [9]}
- style: a_loops
  category: double
  part: propagate
  edits:
    - {line: 17, was: "    for i in range(m):", now: "    for i in range(n):", accepted_lines: [17]}
    - {line: 22, was: "        db += a - y", now: "        db += abs(a - y)", accepted_lines: [22]}
- style: a_loops
  category: formula
  part: propagate
  edits:
    - {line: 18, was: "        a = sigmoid(np.dot(w[:, 0], X[:, i]) + b)", now: "        a = sigmoid(np.dot(w[:, 0], X[:, i])) + b", accepted_lines: [18]}
- style: a_loops
  category: formula
  part: propagate
  edits:
    - {line: 20, was: "        cost -= y * np.log(a) + (1 - y) * np.log(1 - a)", now: "        cost -= y * np.log(1 - a) + (1 - y) * np.log(a)", accepted_lines: [20]}
- style: a_loops
  category: double
  part: propagate
  edits:
    - {line: 20, was: "        cost -= y * np.log(a) + (1 - y) * np.log(1 - a)", now: "        cost += y * np.log(a) + (1 - y) * np.log(1 - a)", accepted_lines: [20]}
    - {line: 23, was: "    grads = {\"dw\": dw / m, \"db\": db / m}", now: "    grads = {\"dw\": dw / m, \"db\": db}", accepted_lines: [23]}
- style: a_loops
  category: formula
  part: propagate
  edits:
    - {line: 21, was: "        dw[:, 0] += (a - y) * X[:, i]", now: "        dw[:, 0] += (a - y) * a * (1 - a) * X[:, i]", accepted_lines: [21]}
- style: a_loops
  category: token
  part: propagate
  edits:
    - {line: 22, was: "        db += a - y", now: "        db = a - y", accepted_lines: [22]}
- style: a_loops
  category: double
  part: optimize
  edits:
    - {line: 29, was: "    for step in range(num_iterations):", now: "    for step in range(1, num_iterations):", accepted_lines: [29]}
    - {line: 34, was: "        b = b - learning_rate * db", now: "        b = -learning_rate * db", accepted_lines: [34]}
- style: a_loops
  category: token
  part: optimize
  edits:
    - {line: 32, was: "        db = grads[\"db\"]", now: "        db = grads[\"dw\"]", accepted_lines: [32]}
- style: a_loops
  category: formula
  part: optimize
  edits:
    - {line: 33, was: "        w = w - learning_rate * dw", now: "        w = learning_rate * (w - dw)", accepted_lines: [33]}
- style: a_loops
  category: formula
  part: predict
  edits:
    - {line: 41, was: "    A = sigmoid(w.T @ X + b)", now: "    A = sigmoid(w.T @ X)", accepted_lines: [41]}
- style: a_loops
  category: double
  part: predict
  edits:
    - {line: 41, was: "    A = sigmoid(w.T @ X + b)", now: "    A = w.T @ X + b", accepted_lines: [41]}
    - {line: 43, was: "        if A[0, i] > threshold:", now: "        if A[0, i] < threshold:", accepted_lines: [43]}
- style: a_helpers
  category: formula
  part: initialize
  edits:
    - {line: 13, was: "    weights = np.zeros(n).reshape(n, 1)", now: "    weights = np.random.randn(n, 1) * 0.01", accepted_lines: [13]}
- style: a_helpers
  category: double
  part: initialize
  edits:
    - {line: 13, was: "    weights = np.zeros(n).reshape(n, 1)", now: "    weights = np.zeros(n).reshape(1, n)", accepted_lines: [13]}
    - {line: 14, was: "    bias = 0.0", now: "    bias = np.zeros((1, 1))", accepted_lines: [14]}
- style: a_helpers
  category: double
  part: propagate
  edits:
    - {line: 20, was: "    positive = Y * np.log(A)", now: "    positive = Y * np.log10(A)", accepted_lines: [20]}
    - {line: 25, was: "    grads[\"db\"] = np.mean(A - Y)", now: "    grads[\"db\"] = np.sum(A - Y)", accepted_lines: [25]}
- style: a_helpers
  category: formula
  part: propagate
  edits:
    - {line: 21, was: "    negative = (1 - Y) * np.log(1 - A)", now: "    negative = (1 - Y) * (1 - np.log(A))", accepted_lines: [21]}
- style: a_helpers
  category: token
  part: propagate
  edits:
    - {line: 22, was: "    cost = -np.mean(positive + negative)", now: "    cost = -np.mean(positive - negative)", accepted_lines: [22]}
- style: a_helpers
  category: formula
  part: propagate
  edits:
    - {line: 24, was: "    grads[\"dw\"] = np.mean(X * (A - Y), axis=1, keepdims=True)", now: "    grads[\"dw\"] = np.mean(X * (A - Y), axis=1)", accepted_lines: [24]}
- style: a_helpers
  category: formula
  part: propagate
  edits:
    - {line: 25, was: "    grads[\"db\"] = np.mean(A - Y)", now: "    grads[\"db\"] = np.mean((A - Y) * X)", accepted_lines: [25]}
- style: a_helpers
  category: double
  part: optimize
  edits:
    - {line: 30, was: "    params = {\"w\": w.astype(float), \"b\": b}", now: "    params = {\"w\": np.zeros(w.shape), \"b\": b}", accepted_lines: [30]}
    - {line: 36, was: "        params[\"b\"] -= learning_rate * grads[\"db\"]", now: "        params[\"b\"] += learning_rate * grads[\"db\"]", accepted_lines: [36]}
- style: a_helpers
  category: formula
  part: optimize
  edits:
    - {line: 33, was: "        grads, cost = propagate(params[\"w\"], params[\"b\"], X, Y)", now: "        grads, cost = propagate(w, b, X, Y)", accepted_lines: [33]}
- style: a_helpers
  category: token
  part: optimize
  edits:
    - {line: 35, was: "        params[\"w\"] -= learning_rate * grads[\"dw\"]", now: "        params[\"w\"] -= learning_rate / grads[\"dw\"]", accepted_lines: [35]}
- style: a_helpers
  category: double
  part: predict
  edits:
    - {line: 41, was: "    probabilities = sigmoid(compute_scores(w, b, X))", now: "    probabilities = sigmoid(compute_scores(w, 0, X))", accepted_lines: [41]}
    - {line: 42, was: "    return np.where(probabilities > threshold, 1, 0)", now: "    return np.where(probabilities > threshold, 0, 1)", accepted_lines: [42]}
- style: a_helpers
  category: formula
  part: predict
  edits:
    - {line: 42, was: "    return np.where(probabilities > threshold, 1, 0)", now: "    return np.round(probabilities)", accepted_lines: [42]}
