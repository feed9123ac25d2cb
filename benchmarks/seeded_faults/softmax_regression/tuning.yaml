# Model-labelled faults, written without seeing the detectors.
- style: a_temporaries
  category: formula
  part: softmax
  edits:
    - {line: 5, was: "    shifted = Z - np.max(Z, axis=1, keepdims=True)", now: "    shifted = Z - np.max(Z)", accepted_lines: [5]}
- style: a_temporaries
  category: double
  part: softmax
  edits:
    - {line: 5, was: "    shifted = Z - np.max(Z, axis=1, keepdims=True)", now: "    shifted = Z", accepted_lines: [5]}
    - {line: 7, was: "    return powers / np.sum(powers, axis=1, keepdims=True)", now: "    return powers / np.sum(powers, axis=0, keepdims=True)", accepted_lines: [7]}
- style: a_temporaries
  category: formula
  part: one_hot
  edits:
    - {line: 11, was: "    y = y.ravel()", now: "", accepted_lines: [11, 15]}
- style: a_temporaries
  category: token
  part: one_hot
  edits:
    - {line: 12, was: "    if y.min() < 0 or y.max() >= num_classes:", now: "    if y.min() < 0 and y.max() >= num_classes:", accepted_lines: [12]}
- style: a_temporaries
  category: formula
  part: cross_entropy
  edits:
    - {line: 22, was: "    loss = -np.sum(Y * np.log(P)) / m", now: "    loss = -np.mean(Y * np.log(P))", accepted_lines: [22]}
- style: a_temporaries
  category: double
  part: cross_entropy
  edits:
    - {line: 23, was: "    penalty = lambda_ / (2 * m) * np.sum(W ** 2)", now: "    penalty = lambda_ / (2 * m) * np.sum(W[1:] ** 2)", accepted_lines: [23]}
    - {line: 25, was: "    db = np.sum(P - Y, axis=0) / m", now: "    db = np.sum(P - Y, axis=1) / m", accepted_lines: [25]}
- style: a_temporaries
  category: formula
  part: cross_entropy
  edits:
    - {line: 24, was: "    dW = X.T @ (P - Y) / m + lambda_ / m * W", now: "    dW = X.T @ (P - Y) / m", accepted_lines: [24]}
- style: a_temporaries
  category: double
  part: train
  edits:
    - {line: 33, was: "    for i in range(600):", now: "    for i in range(5):", accepted_lines: [33]}
    - {line: 36, was: "        b = b - 0.5 * db", now: "", accepted_lines: [34, 36, 37]}
- style: a_temporaries
  category: token
  part: train
  edits:
    - {line: 35, was: "        W = W - 0.5 * dW", now: "        W = W + 0.5 * dW", accepted_lines: [35]}
- style: a_temporaries
  category: formula
  part: predict
  edits:
    - {line: 41, was: "    scores = X @ W + b", now: "    scores = X @ W", accepted_lines: [41]}
- style: a_temporaries
  category: double
  part: split
  edits:
    - {line: 47, was: "    y_shuffled = y[order]", now: "    y_shuffled = y", accepted_lines: [47]}
    - {line: 49, was: "    n_train = len(y) - n_test", now: "    n_train = n_test", accepted_lines: [49]}
- style: a_temporaries
  category: token
  part: split
  edits:
    - {line: 48, was: "    n_test = int(len(y) * test_share)", now: "    n_test = round(len(y) * test_share)", accepted_lines: [48]}
- style: a_loops
  category: formula
  part: softmax
  edits:
    - {line: 7, was: "        row = np.exp(Z[i] - Z[i].max())", now: "        row = np.exp(Z[i]) - Z[i].max()", accepted_lines: [7]}
- style: a_loops
  category: token
  part: softmax
  edits:
    - {line: 8, was: "        P[i] = row / row.sum()", now: "        P[i] = row / row.max()", accepted_lines: [8]}
- style: a_loops
  category: double
  part: one_hot
  edits:
    - {line: 15, was: "        if label < 0 or label > num_classes - 1:", now: "        if label > num_classes - 1:", accepted_lines: [15]}
    - {line: 17, was: "        Y[i, label] = 1", now: "        Y[i, label - 1] = 1", accepted_lines: [17]}
- style: a_loops
  category: double
  part: cross_entropy
  edits:
    - {line: 23, was: "    P = softmax(np.dot(X, W) + b)", now: "    P = softmax(np.dot(X, W)) + b", accepted_lines: [23]}
    - {line: 32, was: "    return J / m, dW / m, db / m", now: "    return J / m, dW / m, db", accepted_lines: [32]}
- style: a_loops
  category: formula
  part: cross_entropy
  edits:
    - {line: 24, was: "    J = lambda_ / 2 * np.sum(W * W)", now: "    J = lambda_ / 2 * np.sum(W) ** 2", accepted_lines: [24]}
- style: a_loops
  category: formula
  part: cross_entropy
  edits:
    - {line: 29, was: "        J -= np.dot(Y[i], np.log(P[i]))", now: "        J -= np.sum(np.log(P[i]))", accepted_lines: [29]}
- style: a_loops
  category: token
  part: cross_entropy
  edits:
    - {line: 31, was: "        db += error", now: "        db = error", accepted_lines: [31]}
- style: a_loops
  category: formula
  part: train
  edits:
    - {line: 43, was: "        b -= rate * db", now: "", accepted_lines: [41, 43, 44]}
- style: a_loops
  category: double
  part: predict
  edits:
    - {line: 50, was: "        scores = np.dot(x, W) + b", now: "        scores = np.dot(x, W) - b", accepted_lines: [50]}
    - {line: 51, was: "        labels.append(np.argmax(scores))", now: "        labels.append(np.max(scores))", accepted_lines: [51]}
- style: a_loops
  category: formula
  part: split
  edits:
    - {line: 56, was: "    cut = len(order) - int(np.floor(len(order) * test_share))", now: "    cut = int(len(order) * (1 - test_share))", accepted_lines: [56]}
- style: a_loops
  category: token
  part: accuracy
  edits:
    - {line: 65, was: "        if guess == label:", now: "        if guess != label:", accepted_lines: [65]}
- style: a_loops
  category: double
  part: accuracy
  edits:
    - {line: 66, was: "            correct += 1", now: "            correct = 1", accepted_lines: [66]}
    - {line: 67, was: "    return correct / len(y)", now: "    return 100 * correct / len(y)", accepted_lines: [67]}
- style: a_minimize
  category: formula
  part: softmax
  edits:
    - {line: 11, was: "    P -= P.max(axis=1)[:, None]", now: "", accepted_lines: [10, 11, 12]}
- style: a_minimize
  category: double
  part: softmax
  edits:
    - {line: 12, was: "    P = np.exp(P)", now: "    P = np.exp(-P)", accepted_lines: [12]}
    - {line: 13, was: "    P /= P.sum(axis=1)[:, None]", now: "    P /= P.sum()", accepted_lines: [13]}
- style: a_minimize
  category: formula
  part: one_hot
  edits:
    - {line: 21, was: "    return np.eye(num_classes)[labels]", now: "    return np.eye(labels.max() + 1)[labels]", accepted_lines: [21]}
- style: a_minimize
  category: double
  part: cross_entropy
  edits:
    - {line: 27, was: "    J = -np.log((P * Y).sum(axis=1)).mean()", now: "    J = np.log((P * Y).sum(axis=1)).mean()", accepted_lines: [27]}
    - {line: 31, was: "    dW += lambda_ * W / m", now: "    dW += lambda_ * W", accepted_lines: [31]}
- style: a_minimize
  category: formula
  part: cross_entropy
  edits:
    - {line: 28, was: "    J += lambda_ * np.square(W).sum() / (2 * m)", now: "    J += lambda_ * (np.square(W).sum() + np.square(b).sum()) / (2 * m)", accepted_lines: [28]}
- style: a_minimize
  category: token
  part: cross_entropy
  edits:
    - {line: 29, was: "    G = (P - Y) / m", now: "    G = (P - Y) / n", accepted_lines: [29]}
- style: a_minimize
  category: formula
  part: cross_entropy
  edits:
    - {line: 32, was: "    db = G.sum(axis=0)", now: "    db = G.sum() / m", accepted_lines: [32]}
- style: a_minimize
  category: double
  part: train
  edits:
    - {line: 40, was: "        J, dW, db = cross_entropy(W, b, X, Y, lambda_)", now: "        J, dW, db = cross_entropy(W, b, X, Y, 0)", accepted_lines: [40]}
    - {line: 44, was: "    return unpack_parameters(result.x, num_classes)", now: "    return unpack_parameters(start, num_classes)", accepted_lines: [44]}
- style: a_minimize
  category: formula
  part: train
  edits:
    - {line: 41, was: "        return J, np.concatenate([dW.ravel(), db])", now: "        return J, np.concatenate([db, dW.ravel()])", accepted_lines: [41]}
- style: a_minimize
  category: token
  part: predict
  edits:
    - {line: 48, was: "    return softmax(X.dot(W) + b).argmax(axis=1)", now: "    return softmax(X.dot(W) + b).argmax(axis=0)", accepted_lines: [48]}
- style: a_minimize
  category: double
  part: split
  edits:
    - {line: 52, was: "    X, y = X[order], y[order]", now: "", accepted_lines: [52, 54]}
    - {line: 53, was: "    k = int(test_share * X.shape[0])", now: "    k = int(test_share * X.shape[1])", accepted_lines: [53]}
- style: a_minimize
  category: formula
  part: accuracy
  edits:
    - {line: 58, was: "    hits = predictions.reshape(-1) == y.reshape(-1)", now: "    hits = predictions == y", accepted_lines: [58]}
