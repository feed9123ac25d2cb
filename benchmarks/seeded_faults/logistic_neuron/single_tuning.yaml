# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is for tuning the fault localiser.
- style: terse
  part: initialize
  line: 11
  was: "    return np.zeros((n, 1)), 0"
  now: "    return np.zeros(n), 0"
  note: "rank-1 weights"
- style: terse
  part: initialize
  line: 11
  was: "    return np.zeros((n, 1)), 0"
  now: "    return np.zeros((n, 1)), 1"
  note: "bias starts at 1"
- style: terse
  part: propagate
  line: 16
  was: "    J = -np.mean(Y * np.log(a) + (1 - Y) * np.log(1 - a))"
  now: "    J = np.mean(Y * np.log(a) + (1 - Y) * np.log(1 - a))"
  note: "sign lost"
- style: terse
  part: propagate
  line: 16
  was: "    J = -np.mean(Y * np.log(a) + (1 - Y) * np.log(1 - a))"
  now: "    J = -np.mean(Y * np.log(a) + 1 - Y * np.log(1 - a))"
  note: "1 - Y not bracketed"
- style: terse
  part: propagate
  line: 17
  was: "    return {\"dw\": X @ (a - Y).T / Y.size, \"db\": (a - Y).mean()}, J"
  now: "    return {\"dw\": X @ (a - Y).T / Y.size, \"db\": (a - Y).sum()}, J"
  note: "db not averaged"
- style: terse
  part: propagate
  line: 17
  was: "    return {\"dw\": X @ (a - Y).T / Y.size, \"db\": (a - Y).mean()}, J"
  now: "    return {\"dw\": X @ (a - Y).T / len(Y), \"db\": (a - Y).mean()}, J"
  note: "len of a row is 1"
- style: terse
  part: optimize
  line: 22
  was: "    for _ in range(n):"
  now: "    for _ in range(n + 1):"
  note: "one step too many"
- style: terse
  part: optimize
  line: 25
  was: "        Js.append(J)"
  now: "    Js.append(J)"
  note: "only the last cost is kept"
- style: terse
  part: predict
  line: 30
  was: "    return sigmoid(w.T @ X + b) > threshold"
  now: "    return sigmoid(w.T @ X + b) >= threshold"
  note: "a tie gives 1"
- style: terse
  part: predict
  line: 30
  was: "    return sigmoid(w.T @ X + b) > threshold"
  now: "    return w.T @ X + b > threshold"
  note: "score compared, not probability"
- style: loops
  part: initialize
  line: 14
  was: "    for _ in range(n):"
  now: "    for _ in range(n + 1):"
  note: "an extra weight for the bias"
- style: loops
  part: initialize
  line: 15
  was: "        rows.append([0.0])"
  now: "        rows.append(0.0)"
  note: "rank-1 weights"
- style: loops
  part: propagate
  line: 20
  was: "    n, m = X.shape"
  now: "    m, n = X.shape"
  note: "samples taken to be rows"
- style: loops
  part: propagate
  line: 32
  was: "            cost -= math.log(1 - a)"
  now: "            cost -= 1 - math.log(a)"
  note: "one minus the log"
- style: loops
  part: optimize
  line: 49
  was: "        for j in range(len(weights)):"
  now: "        for j in range(1, len(weights)):"
  note: "first weight never moves"
- style: loops
  part: predict
  line: 61
  was: "        if p > threshold:"
  now: "        if p > 0.5:"
  note: "threshold hard-coded"
- style: loops
  part: predict
  line: 62
  was: "            labels[0, i] = 1"
  now: "            labels[0, i] == 1"
  note: "comparison for assignment"
- style: temporaries
  part: initialize
  line: 12
  was: "    shape = (dim, 1)"
  now: "    shape = (1, dim)"
  note: "a row, not a column"
- style: temporaries
  part: propagate
  line: 19
  was: "    num_samples = X.shape[1]"
  now: "    num_samples = X.shape[0]"
  note: "m read from the wrong axis"
- style: temporaries
  part: propagate
  line: 25
  was: "    total = np.sum(positive_part + negative_part)"
  now: "    total = np.sum(positive_part - negative_part)"
  note: "the wrong sign between the terms"
- style: temporaries
  part: optimize
  line: 40
  was: "        grads, cost = propagate(new_w, new_b, X, Y)"
  now: "        grads, cost = propagate(new_w, b, X, Y)"
  note: "gradient taken at the starting bias"
- style: temporaries
  part: optimize
  line: 43
  was: "        new_w = new_w - learning_rate * dw"
  now: "        new_w = w - learning_rate * dw"
  note: "each step starts from the first w"
- style: temporaries
  part: optimize
  line: 44
  was: "        new_b = new_b - learning_rate * db"
  now: "        new_b = new_b - db"
  note: "learning rate missing"
- style: temporaries
  part: optimize
  line: 47
  was: "    return params, costs"
  now: "    return grads, costs"
  note: "gradients returned for parameters"
- style: temporaries
  part: predict
  line: 54
  was: "    labels = is_positive.astype(float)"
  now: "    labels = probabilities.astype(float)"
  note: "probabilities returned"
- style: helpers
  part: propagate
  line: 11
  was: "    return X.T.dot(w.ravel()) + b"
  now: "    return X.T.dot(w.ravel() + b)"
  note: "bias added to the weights"
- style: helpers
  part: optimize
  line: 20
  was: "    return {key: value - rate * grads[\"d\" + key] for key, value in params.items()}"
  now: "    return {key: value + rate * grads[\"d\" + key] for key, value in params.items()}"
  note: "steps uphill"
- style: helpers
  part: initialize
  line: 24
  was: "    w = np.zeros(n)"
  now: "    w = np.ones(n)"
  note: "ones for zeros"
- style: helpers
  part: propagate
  line: 34
  was: "    return grads, _log_loss(z, y)"
  now: "    return grads, _log_loss(y, z)"
  note: "arguments swapped"
- style: helpers
  part: predict
  line: 49
  was: "    labels = np.where(p > threshold, 1, 0)"
  now: "    labels = np.where(p > threshold, 0, 1)"
  note: "labels swapped"
- style: notebook
  part: initialize
  line: 12
  was: "    w = np.zeros(shape=(n, 1), dtype=float)"
  now: "    w = np.ones(shape=(n, 1), dtype=float)"
  note: "starts at one"
- style: notebook
  part: initialize
  line: 12
  was: "    w = np.zeros(shape=(n, 1), dtype=float)"
  now: "    w = np.zeros(shape=(1, n), dtype=float)"
  note: "a row of weights"
- style: notebook
  part: propagate
  line: 18
  was: "    m = Y.shape[1]"
  now: "    m = Y.shape[0]"
  note: "m read from the wrong axis"
- style: notebook
  part: propagate
  line: 22
  was: "    logprobs = np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A).T)"
  now: "    logprobs = np.dot(Y.T, np.log(A)) + np.dot(1 - Y, np.log(1 - A).T)"
  note: "an outer product"
- style: notebook
  part: propagate
  line: 28
  was: "    grads[\"dw\"] = 1 / m * np.dot(X, (A - Y).T)"
  now: "    grads[\"dw\"] =  np.dot(X, (A - Y).T)"
  note: "gradient not averaged"
- style: notebook
  part: propagate
  line: 29
  was: "    grads[\"db\"] = 1 / m * np.sum(A - Y)"
  now: "    grads[\"db\"] = 1 / m * np.mean(A - Y)"
  note: "averaged twice"
- style: notebook
  part: optimize
  line: 35
  was: "    w = copy.deepcopy(w)"
  now: "    w = np.asarray(w)"
  note: "the caller's weights are changed"
- style: notebook
  part: optimize
  line: 39
  was: "        grads, cost = propagate(w, b, X, Y)"
  now: "        cost, grads = propagate(w, b, X, Y)"
  note: "results unpacked in the wrong order"
- style: notebook
  part: optimize
  line: 47
  was: "        costs.append(cost)"
  now: "        costs = [cost]"
  note: "only the last cost kept"
- style: notebook
  part: optimize
  line: 49
  was: "    params = {\"w\": w, \"b\": b}"
  now: "    params = {\"w\": dw, \"b\": b}"
  note: "gradient returned as the weights"
- style: notebook
  part: predict
  line: 56
  was: "    A = sigmoid(np.dot(w.T, X) + b)"
  now: "    A = sigmoid(np.dot(w.T, X) )"
  note: "bias left out"
- style: notebook
  part: predict
  line: 58
  was: "    for i in range(A.shape[1]):"
  now: "    for i in range(A.shape[0]):"
  note: "only the first sample is labelled"
- style: notebook
  part: predict
  line: 59
  was: "        if A[0, i] > threshold:"
  now: "        if A[0, i] > 0.5:"
  note: "threshold ignored"
- style: notebook
  part: predict
  line: 60
  was: "            Y_prediction[0, i] = 1"
  now: "            Y_prediction[0, i] == 1"
  note: "comparison for assignment"
- style: samples_in_rows
  part: propagate
  line: 17
  was: "    rows = X.T"
  now: "    rows = X.reshape(X.shape[1], -1)"
  note: "reshape as a transpose"
- style: samples_in_rows
  part: propagate
  line: 22
  was: "        return -np.log(p if t else 1 - p)"
  now: "        return -np.log2(p if t else 1 - p)"
  note: "base-2 logarithm"
- style: samples_in_rows
  part: propagate
  line: 24
  was: "    cost = np.mean([loss(p, t) for p, t in zip(prob, truth, strict=True)])"
  now: "    cost = np.array([loss(p, t) for p, t in zip(prob, truth, strict=True)])"
  note: "cost never summed"
- style: samples_in_rows
  part: propagate
  line: 26
  was: "    slopes = [np.mean(feature * miss) for feature in X]"
  now: "    slopes = [np.mean(feature @ miss) for feature in X]"
  note: "mean of a sum that is already taken"
- style: samples_in_rows
  part: propagate
  line: 27
  was: "    dw = np.array(slopes)[:, None]"
  now: "    dw = np.array(slopes)[None, :]"
  note: "a row of slopes"
- style: samples_in_rows
  part: propagate
  line: 28
  was: "    return dict(dw=dw, db=miss.mean()), cost  # noqa: C408"
  now: "    return dict(dw=dw, db=prob.mean()), cost  # noqa: C408"
  note: "probabilities in place of errors"
- style: samples_in_rows
  part: optimize
  line: 33
  was: "    params = {\"w\": w, \"b\": b}"
  now: "    params = {\"w\": w, \"b\": 0.0}"
  note: "the given bias is ignored"
- style: samples_in_rows
  part: optimize
  line: 36
  was: "        return params[key] - learning_rate * grads[\"d\" + key]"
  now: "        return (params[key] - learning_rate) * grads[\"d\" + key]"
  note: "misplaced bracket"
- style: samples_in_rows
  part: optimize
  line: 39
  was: "    while len(history) < num_iterations:"
  now: "    while len(history) <= num_iterations:"
  note: "one step too many"
- style: samples_in_rows
  part: predict
  line: 50
  was: "    labels = np.where(prob <= threshold, 0, 1)"
  now: "    labels = np.where(prob <= threshold, 1, 0)"
  note: "labels inverted"
- style: terse
  part: propagate
  line: 15
  was: "    a = sigmoid(w.T @ X + b)"
  now: "    a = sigmoid(w.T @ X)"
  note: "bias missing"
- style: terse
  part: optimize
  line: 24
  was: "        w, b = w - lr * g[\"dw\"], b - lr * g[\"db\"]"
  now: "        w, b = w - lr * g[\"db\"], b - lr * g[\"db\"]"
  note: "the wrong key"
- style: loops
  part: propagate
  line: 34
  was: "            dw[j, 0] += (a - Y[0, i]) * X[j, i]"
  now: "            dw[j, 0] = (a - Y[0, i]) * X[j, i]"
  note: "sum overwritten"
- style: loops
  part: propagate
  line: 35
  was: "        db += a - Y[0, i]"
  now: "            db += a - Y[0, i]"
  note: "added once for each feature"
- style: loops
  part: propagate
  line: 39
  was: "    return {\"dw\": dw, \"db\": db}, cost"
  now: "    return {\"dw\": dw, \"db\": db / m}, cost"
  note: "divided by m twice"
- style: loops
  part: optimize
  line: 43
  was: "    weights = w.copy()"
  now: "    weights = w"
  note: "the caller's w is changed"
- style: loops
  part: optimize
  line: 51
  was: "        b -= learning_rate * grads[\"db\"]"
  now: "        b = learning_rate * grads[\"db\"]"
  note: "bias overwritten"
- style: temporaries
  part: propagate
  line: 24
  was: "    negative_part = np.dot(1 - Y, np.log(1 - activations).T)"
  now: "    negative_part = np.dot((1 - Y).T, np.log(1 - activations))"
  note: "an outer product, summed"
- style: temporaries
  part: propagate
  line: 28
  was: "    errors = activations - Y"
  now: "    errors = scores - Y"
  note: "scores for probabilities"
- style: temporaries
  part: predict
  line: 51
  was: "    scores = np.dot(w.T, X) + b"
  now: "    scores = np.dot(w, X) + b"
  note: "transpose missing"
- style: helpers
  part: propagate
  line: 15
  was: "    signs = 2 * y - 1"
  now: "    signs = 2 * (y - 1)"
  note: "bracket misplaced"
- style: helpers
  part: propagate
  line: 16
  was: "    return np.log1p(np.exp(-signs * z)).mean()"
  now: "    return np.log1p(np.exp(-signs * z))"
  note: "cost never averaged"
- style: helpers
  part: propagate
  line: 31
  was: "    delta = sigmoid(z) - y"
  now: "    delta = sigmoid(z - y)"
  note: "label inside the sigmoid"
- style: helpers
  part: propagate
  line: 33
  was: "    grads = {\"dw\": slopes.reshape(w.shape), \"db\": delta.mean()}"
  now: "    grads = {\"dw\": slopes, \"db\": delta.mean()}"
  note: "rank-1 dw"
- style: helpers
  part: optimize
  line: 42
  was: "        history[epoch] = loss"
  now: "        history[epoch - 1] = loss"
  note: "costs stored one place early"
- style: helpers
  part: optimize
  line: 43
  was: "        params = _step(params, grads, rate)"
  now: "        _step(params, grads, rate)"
  note: "result of the step dropped"
- style: helpers
  part: predict
  line: 50
  was: "    return labels.reshape(1, -1)"
  now: "    return labels.reshape(-1, 1)"
  note: "a column, not a row"
- style: multiline
  part: initialize
  line: 12
  was: "        np.full((numFeatures, 1), 0.0),"
  now: "        np.full((3, 1), 0.0),"
  note: "size hard-coded"
- style: multiline
  part: initialize
  line: 13
  was: "        0.0,"
  now: "        np.zeros((numFeatures, 1)),"
  note: "one bias for each feature"
- style: multiline
  part: propagate
  line: 19
  was: "        np.sum(weights * data, axis=0, keepdims=True) + bias,"
  now: "        np.sum(weights * data, axis=0, keepdims=True) - bias,"
  note: "bias subtracted"
- style: multiline
  part: propagate
  line: 22
  was: "        labels == 1,"
  now: "        labels == 0,"
  note: "classes swapped"
- style: multiline
  part: propagate
  line: 27
  was: "        \"dw\": np.mean(data * (yHat - labels), axis=1, keepdims=True),"
  now: "        \"dw\": np.mean(data * (yHat - labels), axis=0, keepdims=True),"
  note: "averaged over the features"
- style: multiline
  part: propagate
  line: 27
  was: "        \"dw\": np.mean(data * (yHat - labels), axis=1, keepdims=True),"
  now: "        \"dw\": np.mean(data * yHat - labels, axis=1, keepdims=True),"
  note: "error not bracketed"
- style: multiline
  part: propagate
  line: 28
  was: "        \"db\": float(np.mean(yHat - labels)),"
  now: "        \"db\": float(np.mean(labels - yHat)),"
  note: "error has the wrong sign"
- style: multiline
  part: propagate
  line: 30
  was: "    return gradients, float(np.mean(-np.log(likelihood)))"
  now: "    return gradients, float(np.mean(-np.log10(likelihood)))"
  note: "the wrong logarithm"
- style: multiline
  part: optimize
  line: 43
  was: "        costLog = np.append(costLog, cost)"
  now: "        np.append(costLog, cost)"
  note: "result of append dropped"
- style: multiline
  part: optimize
  line: 43
  was: "        costLog = np.append(costLog, cost)"
  now: "        costLog = np.append(cost, costLog)"
  note: "costs in reverse"
- style: multiline
  part: optimize
  line: 45
  was: "        bias -= stepSize * gradients[\"db\"]"
  now: "    bias -= stepSize * gradients[\"db\"]"
  note: "bias moved once, after the loop"
- style: multiline
  part: predict
  line: 51
  was: "        np.sum(weights * data, axis=0, keepdims=True) + bias,"
  now: "        np.sum(weights * data, axis=0) + bias,"
  note: "rank-1 labels"
- style: multiline
  part: predict
  line: 54
  was: "    decisions[yHat > threshold] = 1"
  now: "    decisions[yHat < threshold] = 1"
  note: "comparison reversed"
- style: notebook
  part: initialize
  line: 13
  was: "    b = float(0)"
  now: "    b = np.zeros((n, 1))"
  note: "one bias for each weight"
- style: notebook
  part: propagate
  line: 22
  was: "    logprobs = np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A).T)"
  now: "    logprobs = np.dot(Y, np.log(A).T) - np.dot(1 - Y, np.log(1 - A).T)"
  note: "terms subtracted"
- style: notebook
  part: propagate
  line: 23
  was: "    cost = -1 / m * logprobs"
  now: "    cost = 1 / m * logprobs"
  note: "sign lost"
- style: notebook
  part: propagate
  line: 24
  was: "    cost = float(np.squeeze(cost))"
  now: "    cost = np.array(cost)"
  note: "a (1, 1) cost"
- style: notebook
  part: optimize
  line: 44
  was: "        w -= learning_rate * dw"
  now: "        w =- learning_rate * dw"
  note: "operator typed backwards"
- style: notebook
  part: optimize
  line: 45
  was: "        b -= learning_rate * db"
  now: "        b -= db"
  note: "no rate for the bias"
- style: samples_in_rows
  part: initialize
  line: 11
  was: "    weights = np.array([[0.0] for _ in range(n)])"
  now: "    weights = np.array([[0.0] for _ in range(n + 1)])"
  note: "a spare weight for the intercept"
- style: samples_in_rows
  part: propagate
  line: 19
  was: "    prob = sigmoid(rows @ w[:, 0] + b)"
  now: "    prob = sigmoid(rows @ w[:, 0] - b)"
  note: "bias subtracted"
- style: samples_in_rows
  part: propagate
  line: 22
  was: "        return -np.log(p if t else 1 - p)"
  now: "        return -np.log(1 - p if t else p)"
  note: "the two cases swapped"
- style: samples_in_rows
  part: optimize
  line: 40
  was: "        grads, cost = propagate(params[\"w\"], params[\"b\"], X, Y)"
  now: "        grads, cost = propagate(w, params[\"b\"], X, Y)"
  note: "gradient always taken at the first weights"
- style: samples_in_rows
  part: predict
  line: 49
  was: "    prob = sigmoid(scores)"
  now: "    prob = scores"
  note: "scores compared with the threshold"
- style: samples_in_rows
  part: predict
  line: 50
  was: "    labels = np.where(prob <= threshold, 0, 1)"
  now: "    labels = np.where(prob < threshold, 0, 1)"
  note: "a tie gives 1"
- style: forward_backward
  part: initialize
  line: 30
  was: "    w = np.zeros(n).reshape(n, 1)"
  now: "    w = np.zeros(n).reshape(1, n)"
  note: "a row of weights"
- style: forward_backward
  part: initialize
  line: 31
  was: "    b = 0.0"
  now: "    b = np.zeros((1, 1))"
  note: "bias as an array"
- style: forward_backward
  part: propagate
  line: 11
  was: "    Z = np.matmul(w.transpose(), X)"
  now: "    Z = np.matmul(w, X)"
  note: "transpose missing"
- style: forward_backward
  part: propagate
  line: 12
  was: "    Z = Z + b"
  now: "    Z = Z - b"
  note: "bias subtracted"
- style: forward_backward
  part: propagate
  line: 13
  was: "    return sigmoid(Z)"
  now: "    return Z"
  note: "no activation"
- style: forward_backward
  part: propagate
  line: 17
  was: "    losses = -Y * np.log(A) - (1 - Y) * np.log(1 - A)"
  now: "    losses = -Y * np.log(A) + (1 - Y) * np.log(1 - A)"
  note: "sign of the second term"
- style: forward_backward
  part: propagate
  line: 17
  was: "    losses = -Y * np.log(A) - (1 - Y) * np.log(1 - A)"
  now: "    losses = -Y * np.log(A) - (1 - Y) * (1 - np.log(A))"
  note: "one minus outside the log"
- style: forward_backward
  part: propagate
  line: 18
  was: "    return losses.sum() / Y.shape[1]"
  now: "    return losses.sum() / len(Y)"
  note: "length of a row vector is 1"
- style: forward_backward
  part: propagate
  line: 22
  was: "    m = X.shape[1]"
  now: "    m = X.shape[0]"
  note: "counts features"
- style: forward_backward
  part: propagate
  line: 23
  was: "    dZ = A - Y"
  now: "    dZ = (A - Y) * A * (1 - A)"
  note: "sigmoid slope applied again"
- style: forward_backward
  part: propagate
  line: 25
  was: "    db = dZ.sum() / m"
  now: "    db = dZ / m"
  note: "errors not summed"
- style: forward_backward
  part: propagate
  line: 38
  was: "    cost = log_loss(A, Y)"
  now: "    cost = log_loss(Y, A)"
  note: "arguments swapped"
- style: forward_backward
  part: optimize
  line: 45
  was: "    params = {\"w\": w.astype(float), \"b\": b}"
  now: "    params = {\"w\": w, \"b\": b}"
  note: "changes the caller's weights"
- style: forward_backward
  part: optimize
  line: 46
  was: "    costs = np.zeros(num_iterations)"
  now: "    costs = np.zeros(num_iterations, dtype=int)"
  note: "costs truncated"
- style: forward_backward
  part: optimize
  line: 48
  was: "        grads, costs[t] = propagate(params[\"w\"], params[\"b\"], X, Y)"
  now: "        grads, costs[t] = propagate(params[\"w\"], b, X, Y)"
  note: "stale bias"
- style: forward_backward
  part: optimize
  line: 50
  was: "        params[\"b\"] -= learning_rate * grads[\"db\"]"
  now: "    params[\"b\"] -= learning_rate * grads[\"db\"]"
  note: "bias moved once after the loop"
- style: forward_backward
  part: predict
  line: 56
  was: "    return (threshold < A).astype(int)"
  now: "    return (threshold <= A).astype(int)"
  note: "a tie gives 1"
- style: forward_backward
  part: predict
  line: 56
  was: "    return (threshold < A).astype(int)"
  now: "    return np.round(A).astype(int)"
  note: "threshold ignored"
- style: bias_trick
  part: initialize
  line: 15
  was: "    theta = np.zeros((n + 1, 1))"
  now: "    theta = np.zeros((n, 1))"
  note: "no slot for the bias"
- style: bias_trick
  part: initialize
  line: 15
  was: "    theta = np.zeros((n + 1, 1))"
  now: "    theta = np.ones((n + 1, 1))"
  note: "starts from ones"
- style: bias_trick
  part: propagate
  line: 10
  was: "    ones = np.ones((1, X.shape[1]))"
  now: "    ones = np.zeros((1, X.shape[1]))"
  note: "zeros for ones"
- style: bias_trick
  part: propagate
  line: 11
  was: "    return np.vstack([ones, X])"
  now: "    return np.vstack([X, ones])"
  note: "ones at the bottom"
- style: bias_trick
  part: propagate
  line: 21
  was: "    theta = np.append(b, w)"
  now: "    theta = np.append(w, b)"
  note: "bias at the wrong end"
- style: bias_trick
  part: propagate
  line: 26
  was: "    cost_ones = -np.log(h[y == 1]).sum()"
  now: "    cost_ones = -np.log10(h[y == 1]).sum()"
  note: "wrong base"
- style: bias_trick
  part: propagate
  line: 27
  was: "    cost_zeros = -np.log(1 - h[y == 0]).sum()"
  now: "    cost_zeros = -np.log(1 - h[y == 1]).sum()"
  note: "mask copied from the line above"
- style: bias_trick
  part: propagate
  line: 28
  was: "    cost = (cost_ones + cost_zeros) / len(y)"
  now: "    cost = cost_ones + cost_zeros / len(y)"
  note: "brackets missing"
- style: bias_trick
  part: propagate
  line: 30
  was: "    grad = X1 @ (h - y) / len(y)"
  now: "    grad = X1 @ (h - y) / (2 * len(y))"
  note: "half from linear regression"
- style: bias_trick
  part: propagate
  line: 31
  was: "    grads = {\"dw\": grad[1:].reshape(-1, 1), \"db\": grad[0]}"
  now: "    grads = {\"dw\": grad[1:].reshape(-1, 1), \"db\": grad[-1]}"
  note: "wrong end of the gradient"
- style: bias_trick
  part: propagate
  line: 32
  was: "    return grads, cost"
  now: "    return cost, grads"
  note: "results out of order"
- style: bias_trick
  part: optimize
  line: 38
  was: "    for _ in range(num_iterations):"
  now: "    for _ in range(num_iterations + 1):"
  note: "one step too many"
- style: bias_trick
  part: optimize
  line: 41
  was: "        theta = theta - learning_rate * grad"
  now: "        theta = -learning_rate * grad"
  note: "old parameters dropped"
- style: bias_trick
  part: optimize
  line: 42
  was: "        costs.append(J)"
  now: "    costs.append(J)"
  note: "only the last cost is kept"
- style: bias_trick
  part: optimize
  line: 43
  was: "    return {\"w\": theta[1:], \"b\": theta[0, 0]}, costs"
  now: "    return {\"w\": w, \"b\": theta[0, 0]}, costs"
  note: "returns the starting weights"
- style: bias_trick
  part: predict
  line: 48
  was: "    h = sigmoid(theta @ with_ones(X))"
  now: "    h = theta @ with_ones(X)"
  note: "thresholds the score"
- style: bias_trick
  part: predict
  line: 49
  was: "    answers = [1 if p > threshold else 0 for p in h]"
  now: "    answers = [0 if p > threshold else 1 for p in h]"
  note: "labels reversed"
- style: bias_trick
  part: predict
  line: 50
  was: "    return np.array([answers])"
  now: "    return np.array(answers)"
  note: "rank-1 result"
- style: loops
  part: propagate
  line: 25
  was: "        z = b"
  now: "        z = 0"
  note: "bias left out"
- style: loops
  part: optimize
  line: 50
  was: "            weights[j, 0] -= learning_rate * grads[\"dw\"][j, 0]"
  now: "            weights[j, 0] -= learning_rate * grads[\"dw\"][0, 0]"
  note: "same slope for every weight"
- style: multiline
  part: predict
  line: 53
  was: "    decisions = np.zeros_like(yHat)"
  now: "    decisions = yHat"
  note: "probabilities kept below the threshold"
- style: notebook
  part: predict
  line: 58
  was: "    for i in range(A.shape[1]):"
  now: "    for i in range(len(A)):"
  note: "only the first sample"
- style: samples_in_rows
  part: initialize
  line: 11
  was: "    weights = np.array([[0.0] for _ in range(n)])"
  now: "    weights = np.array([[0.0] for _ in range(3)])"
  note: "size of the example hard-coded"
- style: temporaries
  part: propagate
  line: 26
  was: "    cost = -total / num_samples"
  now: "    cost = total / num_samples"
  note: "minus missing"
- style: terse
  part: predict
  line: 30
  was: "    return sigmoid(w.T @ X + b) > threshold"
  now: "    return sigmoid(w.T @ X) + b > threshold"
  note: "bias outside the sigmoid"
- style: bias_trick
  part: propagate
  line: 27
  was: "    cost_zeros = -np.log(1 - h[y == 0]).sum()"
  now: "    cost_zeros = -np.log(h[y == 0]).sum()"
  note: "complement left out"
- style: bias_trick
  part: propagate
  line: 28
  was: "    cost = (cost_ones + cost_zeros) / len(y)"
  now: "    cost = (cost_ones * cost_zeros) / len(y)"
  note: "times for plus"
- style: bias_trick
  part: optimize
  line: 42
  was: "        costs.append(J)"
  now: "        costs.append(grad)"
  note: "gradient recorded instead of cost"
- style: bias_trick
  part: predict
  line: 47
  was: "    theta = np.append(b, w)"
  now: "    theta = np.append(w, b)"
  note: "bias put last"
- style: chain_rule
  part: propagate
  line: 11
  was: "        self.w = np.array(w, dtype=float)"
  now: "        self.w = np.asarray(w, dtype=float)"
  note: "no copy before updating in place"
- style: chain_rule
  part: propagate
  line: 12
  was: "        self.b = b"
  now: "        self.b = 0.0"
  note: "given bias ignored"
- style: chain_rule
  part: propagate
  line: 15
  was: "        Z = self.w.T.dot(X) + self.b"
  now: "        Z = self.w.T.dot(X)"
  note: "bias left out of the score"
- style: chain_rule
  part: propagate
  line: 16
  was: "        return sigmoid(Z)"
  now: "        return Z"
  note: "sigmoid not applied"
- style: chain_rule
  part: optimize
  line: 20
  was: "        self.b -= rate * grads[\"db\"]"
  now: "        self.b -= grads[\"db\"]"
  note: "learning rate left out for the bias"
- style: chain_rule
  part: initialize
  line: 24
  was: "    w = np.array([0.0] * n)"
  now: "    w = np.array([0.0 * n])"
  note: "repeat count inside the list"
- style: chain_rule
  part: initialize
  line: 25
  was: "    return w.reshape(n, 1), 0.0"
  now: "    return w.reshape(1, n), 0.0"
  note: "row instead of column"
- style: chain_rule
  part: propagate
  line: 29
  was: "    _, m = X.shape"
  now: "    m, _ = X.shape"
  note: "shape unpacked in the wrong order"
- style: chain_rule
  part: propagate
  line: 34
  was: "    L -= (1 - Y) * np.log(1 - A)"
  now: "    L += (1 - Y) * np.log(1 - A)"
  note: "second term has the wrong sign"
- style: chain_rule
  part: propagate
  line: 35
  was: "    cost = L.sum() / m"
  now: "    cost = L.mean() / m"
  note: "averaged twice"
- style: chain_rule
  part: propagate
  line: 37
  was: "    dL_dA = -Y / A + (1 - Y) / (1 - A)"
  now: "    dL_dA = -Y / A - (1 - Y) / (1 - A)"
  note: "inner derivative's sign forgotten"
- style: chain_rule
  part: propagate
  line: 38
  was: "    dA_dZ = A * (1 - A)"
  now: "    dA_dZ = A * 1 - A"
  note: "brackets left off"
- style: chain_rule
  part: propagate
  line: 39
  was: "    dL_dZ = dL_dA * dA_dZ"
  now: "    dL_dZ = dL_dA + dA_dZ"
  note: "links added instead of multiplied"
- style: chain_rule
  part: propagate
  line: 41
  was: "    grads[\"dw\"] = X.dot(dL_dZ.T) / m"
  now: "    grads[\"dw\"] = X.dot(dL_dA.T) / m"
  note: "wrong derivative used"
- style: chain_rule
  part: propagate
  line: 42
  was: "    grads[\"db\"] = dL_dZ.sum() / m"
  now: "    grads[\"db\"] = dL_dZ.sum()"
  note: "bias slope not averaged"
- style: chain_rule
  part: optimize
  line: 49
  was: "    for i in range(num_iterations):"
  now: "    for i in range(1, num_iterations):"
  note: "one step too few"
- style: chain_rule
  part: optimize
  line: 50
  was: "        grads, cost = propagate(unit.w, unit.b, X, Y)"
  now: "        grads, cost = propagate(unit.w, b, X, Y)"
  note: "starting bias used in every step"
- style: chain_rule
  part: optimize
  line: 52
  was: "        unit.nudge(grads, learning_rate)"
  now: "    unit.nudge(grads, learning_rate)"
  note: "update moved out of the loop"
- style: chain_rule
  part: predict
  line: 57
  was: "    A = Neuron(w, b).fire(X)"
  now: "    A = Neuron(w, b).fire(X.T)"
  note: "samples transposed"
- style: chain_rule
  part: predict
  line: 58
  was: "    fired = np.greater(A, threshold)"
  now: "    fired = np.greater(A, 0.5)"
  note: "threshold ignored"
- style: forward_backward
  part: propagate
  line: 12
  was: "    Z = Z + b"
  now: "    Z = Z * b"
  note: "bias multiplied"
- style: forward_backward
  part: propagate
  line: 18
  was: "    return losses.sum() / Y.shape[1]"
  now: "    return losses.sum() / Y.shape[0]"
  note: "divided by one"
- style: forward_backward
  part: propagate
  line: 24
  was: "    dw = np.matmul(dZ, X.T).T / m"
  now: "    dw = np.matmul(dZ, X.T) / m"
  note: "gradient left as a row"
- style: forward_backward
  part: optimize
  line: 50
  was: "        params[\"b\"] -= learning_rate * grads[\"db\"]"
  now: "        params[\"b\"] -= learning_rate * params[\"b\"]"
  note: "parameter used instead of its slope"
- style: forward_backward
  part: predict
  line: 56
  was: "    return (threshold < A).astype(int)"
  now: "    return (threshold > A).astype(int)"
  note: "comparison reversed"
- style: helpers
  part: propagate
  line: 15
  was: "    signs = 2 * y - 1"
  now: "    signs = 1 - 2 * y"
  note: "signs reversed"
- style: helpers
  part: propagate
  line: 16
  was: "    return np.log1p(np.exp(-signs * z)).mean()"
  now: "    return np.log(np.exp(-signs * z)).mean()"
  note: "log for log1p"
- style: helpers
  part: initialize
  line: 25
  was: "    return w[:, np.newaxis], 0.0"
  now: "    return w[np.newaxis, :], 0.0"
  note: "row instead of column"
- style: helpers
  part: propagate
  line: 32
  was: "    slopes = X.dot(delta) / len(y)"
  now: "    slopes = X.dot(delta) / len(X)"
  note: "divided by the number of features"
- style: helpers
  part: predict
  line: 48
  was: "    p = sigmoid(_scores(w, b, X))"
  now: "    p = _scores(w, b, X)"
  note: "score compared with the threshold"
- style: loops
  part: propagate
  line: 32
  was: "            cost -= math.log(1 - a)"
  now: "            cost -= math.log(a)"
  note: "complement left out"
- style: loops
  part: propagate
  line: 38
  was: "    cost /= m"
  now: "    cost /= n"
  note: "divided by the number of features"
- style: loops
  part: optimize
  line: 45
  was: "    step = 0"
  now: "    step = 1"
  note: "one step too few"
- style: loops
  part: predict
  line: 62
  was: "            labels[0, i] = 1"
  now: "            labels[i] = 1"
  note: "row index left out"
- style: multiline
  part: initialize
  line: 12
  was: "        np.full((numFeatures, 1), 0.0),"
  now: "        np.full((numFeatures, 1), 1.0),"
  note: "weights start at one"
- style: multiline
  part: propagate
  line: 19
  was: "        np.sum(weights * data, axis=0, keepdims=True) + bias,"
  now: "        np.sum(weights * data, axis=1, keepdims=True) + bias,"
  note: "summed over samples"
- style: multiline
  part: propagate
  line: 24
  was: "        1 - yHat,"
  now: "        1 - labels,"
  note: "wrong variable in the complement"
- style: multiline
  part: propagate
  line: 28
  was: "        \"db\": float(np.mean(yHat - labels)),"
  now: "        \"db\": float(np.sum(yHat - labels)),"
  note: "bias slope summed instead of averaged"
- style: multiline
  part: predict
  line: 53
  was: "    decisions = np.zeros_like(yHat)"
  now: "    decisions = np.ones_like(yHat)"
  note: "decisions start at one"
- style: notebook
  part: initialize
  line: 13
  was: "    b = float(0)"
  now: "    b = float(1)"
  note: "bias starts at one"
- style: notebook
  part: propagate
  line: 22
  was: "    logprobs = np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A).T)"
  now: "    logprobs = np.dot(Y, np.log(A).T) + np.dot(1 - Y, np.log(1 - A.T).T)"
  note: "transposed twice"
- style: notebook
  part: optimize
  line: 41
  was: "        db = grads[\"db\"]"
  now: "        db = grads[\"dw\"]"
  note: "wrong key"
- style: notebook
  part: optimize
  line: 47
  was: "        costs.append(cost)"
  now: "    costs.append(cost)"
  note: "only the last cost is kept"
- style: samples_in_rows
  part: propagate
  line: 19
  was: "    prob = sigmoid(rows @ w[:, 0] + b)"
  now: "    prob = sigmoid(rows @ w + b)"
  note: "weights left as a column"
- style: samples_in_rows
  part: propagate
  line: 26
  was: "    slopes = [np.mean(feature * miss) for feature in X]"
  now: "    slopes = [np.mean(feature * miss) for feature in rows]"
  note: "loops over samples instead of features"
- style: samples_in_rows
  part: optimize
  line: 36
  was: "        return params[key] - learning_rate * grads[\"d\" + key]"
  now: "        return params[key] - learning_rate * grads[key]"
  note: "prefix left off the key"
- style: samples_in_rows
  part: optimize
  line: 41
  was: "        history += [cost]"
  now: "        history = [cost]"
  note: "history overwritten, so the loop never ends"
- style: temporaries
  part: initialize
  line: 12
  was: "    shape = (dim, 1)"
  now: "    shape = (dim,)"
  note: "rank-1 weights"
- style: temporaries
  part: propagate
  line: 25
  was: "    total = np.sum(positive_part + negative_part)"
  now: "    total = np.sum(positive_part + positive_part)"
  note: "same part used twice"
- style: temporaries
  part: optimize
  line: 44
  was: "        new_b = new_b - learning_rate * db"
  now: "        new_b = b - learning_rate * db"
  note: "bias restarts from its first value"
- style: temporaries
  part: optimize
  line: 46
  was: "    params = {\"w\": new_w, \"b\": new_b}"
  now: "    params = {\"w\": w, \"b\": new_b}"
  note: "starting weights returned"
- style: temporaries
  part: predict
  line: 53
  was: "    is_positive = probabilities > threshold"
  now: "    is_positive = scores > threshold"
  note: "score compared with the threshold"
- style: terse
  part: initialize
  line: 11
  was: "    return np.zeros((n, 1)), 0"
  now: "    return np.zeros(n, 1), 0"
  note: "shape not given as a tuple"
- style: terse
  part: propagate
  line: 17
  was: "    return {\"dw\": X @ (a - Y).T / Y.size, \"db\": (a - Y).mean()}, J"
  now: "    return {\"dw\": X @ (a - Y).T / X.size, \"db\": (a - Y).mean()}, J"
  note: "divided by the number of entries"
- style: terse
  part: optimize
  line: 24
  was: "        w, b = w - lr * g[\"dw\"], b - lr * g[\"db\"]"
  now: "        w, b = w - lr * g[\"dw\"], b + lr * g[\"db\"]"
  note: "bias steps uphill"
- style: terse
  part: optimize
  line: 25
  was: "        Js.append(J)"
  now: "        Js.append(g)"
  note: "gradients recorded instead of cost"
- style: flat_vectors
  part: initialize
  line: 11
  was: "    return np.zeros(n)[:, None], 0.0"
  now: "    return np.zeros(n)[None, :], 0.0"
  note: "row for column"
- style: flat_vectors
  part: initialize
  line: 11
  was: "    return np.zeros(n)[:, None], 0.0"
  now: "    return np.ones(n)[:, None], 0.0"
  note: "ones for zeros"
- style: flat_vectors
  part: propagate
  line: 15
  was: "    return sigmoid(w[:, 0] @ X + b)"
  now: "    return sigmoid(w[0] @ X + b)"
  note: "first row for first column"
- style: flat_vectors
  part: propagate
  line: 15
  was: "    return sigmoid(w[:, 0] @ X + b)"
  now: "    return sigmoid(w[:, 0] @ X) + b"
  note: "bias outside the sigmoid"
- style: flat_vectors
  part: propagate
  line: 20
  was: "    y = Y[0]"
  now: "    y = Y[:, 0]"
  note: "only the first label"
- style: flat_vectors
  part: propagate
  line: 21
  was: "    p_true = np.where(y == 1, a, 1 - a)"
  now: "    p_true = np.where(y == 1, a, a - 1)"
  note: "difference reversed"
- style: flat_vectors
  part: propagate
  line: 21
  was: "    p_true = np.where(y == 1, a, 1 - a)"
  now: "    p_true = np.where(y == 0, a, 1 - a)"
  note: "cases swapped"
- style: flat_vectors
  part: propagate
  line: 22
  was: "    cost = -np.log(p_true).mean()"
  now: "    cost = -np.log2(p_true).mean()"
  note: "wrong base"
- style: flat_vectors
  part: propagate
  line: 23
  was: "    delta = a - y"
  now: "    delta = p_true - y"
  note: "wrong variable"
- style: flat_vectors
  part: propagate
  line: 24
  was: "    dw = (X * delta).mean(axis=1)"
  now: "    dw = (X * delta).mean(axis=0)"
  note: "wrong axis"
- style: flat_vectors
  part: propagate
  line: 25
  was: "    return {\"dw\": dw[:, None], \"db\": delta.mean()}, cost"
  now: "    return {\"dw\": dw, \"db\": delta.mean()}, cost"
  note: "axis not put back"
- style: flat_vectors
  part: propagate
  line: 25
  was: "    return {\"dw\": dw[:, None], \"db\": delta.mean()}, cost"
  now: "    return {\"dw\": dw[:, None], \"db\": delta.sum()}, cost"
  note: "bias gradient not averaged"
- style: flat_vectors
  part: optimize
  line: 29
  was: "    costs = np.zeros(num_iterations)"
  now: "    costs = np.zeros(num_iterations + 1)"
  note: "one entry too many"
- style: flat_vectors
  part: optimize
  line: 31
  was: "        g, costs[i] = propagate(w, b, X, Y)"
  now: "        g, costs[i - 1] = propagate(w, b, X, Y)"
  note: "index off by one"
- style: flat_vectors
  part: optimize
  line: 32
  was: "        w, b = w - learning_rate * g[\"dw\"], b - learning_rate * g[\"db\"]"
  now: "        w, b = w - learning_rate * g[\"dw\"], b + learning_rate * g[\"db\"]"
  note: "bias steps uphill"
- style: flat_vectors
  part: optimize
  line: 32
  was: "        w, b = w - learning_rate * g[\"dw\"], b - learning_rate * g[\"db\"]"
  now: "        w, b = w - learning_rate * g[\"db\"], b - learning_rate * g[\"db\"]"
  note: "wrong gradient"
- style: flat_vectors
  part: optimize
  line: 33
  was: "    return {\"w\": w, \"b\": b}, costs"
  now: "        return {\"w\": w, \"b\": b}, costs"
  note: "return inside the loop"
- style: flat_vectors
  part: predict
  line: 37
  was: "    above = activations(w, b, X) > threshold"
  now: "    above = activations(w, b, X) >= threshold"
  note: "ties labelled one"
- style: flat_vectors
  part: predict
  line: 37
  was: "    above = activations(w, b, X) > threshold"
  now: "    above = activations(w, b, X) > 0.5"
  note: "threshold ignored"
- style: flat_vectors
  part: predict
  line: 38
  was: "    return above.astype(int)[None, :]"
  now: "    return above.astype(int)"
  note: "axis not put back"
- style: neuron_object
  part: propagate
  line: 16
  was: "        z = self.weights.T @ X + self.bias"
  now: "        z = self.weights.T @ X"
  note: "bias missing"
- style: neuron_object
  part: propagate
  line: 16
  was: "        z = self.weights.T @ X + self.bias"
  now: "        z = self.weights @ X + self.bias"
  note: "transpose missing"
- style: neuron_object
  part: propagate
  line: 17
  was: "        return sigmoid(z)"
  now: "        return z"
  note: "sigmoid missing"
- style: neuron_object
  part: optimize
  line: 20
  was: "        self.weights = self.weights - rate * grads[\"dw\"]"
  now: "        self.weights = self.weights + rate * grads[\"dw\"]"
  note: "steps uphill"
- style: neuron_object
  part: optimize
  line: 21
  was: "        self.bias = self.bias - rate * grads[\"db\"]"
  now: "        bias = self.bias - rate * grads[\"db\"]"
  note: "self missing"
- style: neuron_object
  part: optimize
  line: 21
  was: "        self.bias = self.bias - rate * grads[\"db\"]"
  now: "        self.bias = self.bias - grads[\"db\"]"
  note: "rate missing"
- style: neuron_object
  part: initialize
  line: 25
  was: "    return np.zeros(shape=(n, 1)), 0.0"
  now: "    return np.zeros(shape=n), 0.0"
  note: "rank-1 weights"
- style: neuron_object
  part: propagate
  line: 29
  was: "    _, m = X.shape"
  now: "    m, _ = X.shape"
  note: "features counted"
- style: neuron_object
  part: propagate
  line: 31
  was: "    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T"
  now: "    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(A).T"
  note: "one minus missing"
- style: neuron_object
  part: propagate
  line: 31
  was: "    log_likelihood = Y @ np.log(A).T + (1 - Y) @ np.log(1 - A).T"
  now: "    log_likelihood = Y @ np.log(A).T - (1 - Y) @ np.log(1 - A).T"
  note: "second term subtracted"
- style: neuron_object
  part: propagate
  line: 32
  was: "    cost = -log_likelihood.item() / m"
  now: "    cost = log_likelihood.item() / m"
  note: "minus missing"
- style: neuron_object
  part: propagate
  line: 32
  was: "    cost = -log_likelihood.item() / m"
  now: "    cost = -log_likelihood / m"
  note: "cost left as a matrix"
- style: neuron_object
  part: propagate
  line: 33
  was: "    dZ = (A - Y) / m"
  now: "    dZ = A - Y / m"
  note: "brackets missing"
- style: neuron_object
  part: propagate
  line: 34
  was: "    grads = {\"dw\": X @ dZ.T, \"db\": float(dZ.sum())}"
  now: "    grads = {\"dw\": X @ dZ.T, \"db\": float(dZ.mean())}"
  note: "averaged twice"
- style: neuron_object
  part: propagate
  line: 35
  was: "    return grads, cost"
  now: "    return cost, grads"
  note: "results swapped"
- style: neuron_object
  part: optimize
  line: 39
  was: "    neuron = Neuron(w, b)"
  now: "    neuron = Neuron(w, 0.0)"
  note: "starting bias ignored"
- style: neuron_object
  part: optimize
  line: 41
  was: "    while len(history) < num_iterations:"
  now: "    while len(history) <= num_iterations:"
  note: "one step too many"
- style: neuron_object
  part: optimize
  line: 42
  was: "        grads, cost = propagate(neuron.weights, neuron.bias, X, Y)"
  now: "        grads, cost = propagate(neuron.weights, b, X, Y)"
  note: "old bias used"
- style: neuron_object
  part: optimize
  line: 44
  was: "        neuron.nudge(grads, learning_rate)"
  now: "    neuron.nudge(grads, learning_rate)"
  note: "update outside the loop"
- style: neuron_object
  part: predict
  line: 50
  was: "    return np.greater(neuron(X), threshold).astype(float)"
  now: "    return np.greater(threshold, neuron(X)).astype(float)"
  note: "operands swapped"
- style: fill_in_blanks
  part: initialize
  line: 13
  was: "    w = np.zeros((n, 1))"
  now: "    w = np.zeros(n, 1)"
  note: "shape not a tuple"
- style: fill_in_blanks
  part: initialize
  line: 14
  was: "    b = 0.0"
  now: "    b = np.zeros((n, 1))"
  note: "bias is an array"
- style: fill_in_blanks
  part: propagate
  line: 20
  was: "    m = Y.shape[1]"
  now: "    m = len(Y)"
  note: "length of a row matrix"
- style: fill_in_blanks
  part: propagate
  line: 23
  was: "    A = sigmoid(np.dot(w.T, X) + b)"
  now: "    A = sigmoid(np.dot(w.T, X) - b)"
  note: "bias subtracted"
- style: fill_in_blanks
  part: propagate
  line: 24
  was: "    cost = (-1 / m) * np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))"
  now: "    cost = (-1 / m) * np.sum(Y * np.log(A)) + (1 - Y) * np.log(1 - A)"
  note: "sum closed early"
- style: fill_in_blanks
  part: propagate
  line: 24
  was: "    cost = (-1 / m) * np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))"
  now: "    cost = (-1 / m) * np.sum(Y * np.log(A) + (1 - Y) * (1 - np.log(A)))"
  note: "one minus outside the log"
- style: fill_in_blanks
  part: propagate
  line: 27
  was: "    dw = (1 / m) * np.dot(X, (A - Y).T)"
  now: "    dw = (1 / m) * np.dot(X, A - Y.T)"
  note: "only the labels transposed"
- style: fill_in_blanks
  part: propagate
  line: 27
  was: "    dw = (1 / m) * np.dot(X, (A - Y).T)"
  now: "    dw = np.dot(X, (A - Y).T)"
  note: "not averaged"
- style: fill_in_blanks
  part: propagate
  line: 28
  was: "    db = (1 / m) * np.sum(A - Y)"
  now: "    db = (-1 / m) * np.sum(A - Y)"
  note: "minus copied from the cost"
- style: fill_in_blanks
  part: propagate
  line: 31
  was: "    grads = {\"dw\": dw, \"db\": db}"
  now: "    grads = {\"dw\": dw, \"db\": b}"
  note: "wrong variable"
- style: fill_in_blanks
  part: optimize
  line: 37
  was: "    w = copy.deepcopy(w)"
  now: "    w = np.asarray(w)"
  note: "no copy made"
- style: fill_in_blanks
  part: optimize
  line: 40
  was: "    for _ in range(num_iterations):"
  now: "    for _ in range(num_iterations - 1):"
  note: "one step short"
- style: fill_in_blanks
  part: optimize
  line: 44
  was: "        db = grads[\"db\"]"
  now: "        db = grads[\"dw\"]"
  note: "wrong key"
- style: fill_in_blanks
  part: optimize
  line: 46
  was: "        w -= learning_rate * dw"
  now: "        w = learning_rate * dw"
  note: "weights replaced by the step"
- style: fill_in_blanks
  part: optimize
  line: 47
  was: "        b -= learning_rate * db"
  now: "        b -= learning_rate * b"
  note: "wrong variable"
- style: fill_in_blanks
  part: optimize
  line: 49
  was: "        costs.append(cost)"
  now: "    costs.append(cost)"
  note: "only the last cost recorded"
- style: fill_in_blanks
  part: optimize
  line: 52
  was: "    return params, costs"
  now: "    return params, cost"
  note: "last cost for the list"
- style: fill_in_blanks
  part: predict
  line: 59
  was: "    A = sigmoid(np.dot(w.T, X) + b)"
  now: "    A = np.dot(w.T, X) + b"
  note: "sigmoid missing"
- style: fill_in_blanks
  part: predict
  line: 61
  was: "    for i in range(A.shape[1]):"
  now: "    for i in range(A.shape[0]):"
  note: "only the first sample"
- style: fill_in_blanks
  part: predict
  line: 62
  was: "        if A[0, i] > threshold:"
  now: "        if A[i, 0] > threshold:"
  note: "indices swapped"
- style: logit_space
  part: propagate
  line: 13
  was: "    return np.maximum(t, 0) + np.log1p(np.exp(-np.abs(t)))"
  now: "    return np.max(t, 0) + np.log1p(np.exp(-np.abs(t)))"
  note: "reduction in place of an elementwise maximum"
- style: logit_space
  part: propagate
  line: 13
  was: "    return np.maximum(t, 0) + np.log1p(np.exp(-np.abs(t)))"
  now: "    return np.maximum(t, 0) + np.log(np.exp(-np.abs(t)))"
  note: "one missing inside the log"
- style: logit_space
  part: propagate
  line: 13
  was: "    return np.maximum(t, 0) + np.log1p(np.exp(-np.abs(t)))"
  now: "    return np.maximum(t, 0) + np.log1p(np.exp(-t))"
  note: "absolute value forgotten"
- style: logit_space
  part: propagate
  line: 17
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X, axis=1, keepdims=True) + b"
  note: "summed over the samples"
- style: logit_space
  part: propagate
  line: 17
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X + b, axis=0, keepdims=True)"
  note: "bias added once per feature"
- style: logit_space
  part: predict
  line: 17
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X, axis=0) + b"
  note: "scores are rank-1"
- style: logit_space
  part: initialize
  line: 21
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full(n, 0.0), 0.0"
  note: "rank-1 weights"
- style: logit_space
  part: initialize
  line: 21
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full((n, 1), 0.0), np.zeros((1, 1))"
  note: "bias is an array"
- style: logit_space
  part: propagate
  line: 25
  was: "    signs = 2 * Y - 1"
  now: "    signs = 2 * (Y - 1)"
  note: "bracket misplaced in the signed labels"
- style: logit_space
  part: propagate
  line: 26
  was: "    margins = signs * logits(w, b, X)"
  now: "    margins = Y * logits(w, b, X)"
  note: "raw labels in place of signs"
- style: logit_space
  part: propagate
  line: 27
  was: "    cost = float(softplus(-margins).mean())"
  now: "    cost = float(softplus(margins).mean())"
  note: "sign of the margin lost"
- style: logit_space
  part: propagate
  line: 28
  was: "    pull = -signs * sigmoid(-margins)"
  now: "    pull = -signs * sigmoid(margins)"
  note: "probability of the right label used"
- style: logit_space
  part: propagate
  line: 28
  was: "    pull = -signs * sigmoid(-margins)"
  now: "    pull = signs * sigmoid(-margins)"
  note: "gradient sign lost"
- style: logit_space
  part: propagate
  line: 29
  was: "    dw = (X * pull).mean(axis=1, keepdims=True)"
  now: "    dw = (X * pull).sum(axis=1, keepdims=True)"
  note: "dw not averaged"
- style: logit_space
  part: propagate
  line: 30
  was: "    db = float(pull.mean())"
  now: "    db = float(margins.mean())"
  note: "wrong array averaged"
- style: logit_space
  part: optimize
  line: 35
  was: "    w = np.array(w, dtype=float)"
  now: "    w = np.asarray(w, dtype=float)"
  note: "caller's weights updated"
- style: logit_space
  part: optimize
  line: 36
  was: "    costs = np.empty(num_iterations)"
  now: "    costs = np.empty(num_iterations, dtype=int)"
  note: "costs truncated"
- style: logit_space
  part: optimize
  line: 37
  was: "    for t in range(num_iterations):"
  now: "    for t in range(1, num_iterations):"
  note: "first step skipped"
- style: logit_space
  part: optimize
  line: 38
  was: "        grads, costs[t] = propagate(w, b, X, Y)"
  now: "        grads, costs[t - 1] = propagate(w, b, X, Y)"
  note: "costs shifted by one"
- style: logit_space
  part: optimize
  line: 40
  was: "        b -= learning_rate * grads[\"db\"]"
  now: "        b = learning_rate * grads[\"db\"]"
  note: "bias overwritten"
- style: logit_space
  part: predict
  line: 45
  was: "    odds = threshold / (1 - threshold)"
  now: "    odds = (1 - threshold) / threshold"
  note: "odds upside down"
- style: logit_space
  part: predict
  line: 46
  was: "    cutoff = math.log(odds)"
  now: "    cutoff = math.log10(odds)"
  note: "wrong base"
- style: logit_space
  part: predict
  line: 47
  was: "    return np.where(logits(w, b, X) > cutoff, 1, 0)"
  now: "    return np.where(logits(w, b, X) > threshold, 1, 0)"
  note: "score compared with a probability"
- style: logit_space
  part: predict
  line: 47
  was: "    return np.where(logits(w, b, X) > cutoff, 1, 0)"
  now: "    return np.where(logits(w, b, X) >= cutoff, 1, 0)"
  note: "tie labelled 1"
- style: accumulators
  part: propagate
  line: 13
  was: "    signal = np.dot(w[:, 0], sample)"
  now: "    signal = np.dot(w[0], sample)"
  note: "first row in place of first column"
- style: accumulators
  part: propagate
  line: 14
  was: "    signal = signal + b"
  now: "    signal = signal - b"
  note: "bias subtracted"
- style: accumulators
  part: propagate
  line: 15
  was: "    return sigmoid(signal)"
  now: "    return signal"
  note: "never squashed"
- style: accumulators
  part: initialize
  line: 19
  was: "    weights = np.array([[0.0]] * n)"
  now: "    weights = np.array([[0.0] * n])"
  note: "row in place of a column"
- style: accumulators
  part: initialize
  line: 20
  was: "    bias = 0.0"
  now: "    bias = 1.0"
  note: "bias starts at one"
- style: accumulators
  part: propagate
  line: 27
  was: "    seen = 0"
  now: "    seen = 1"
  note: "count starts at one"
- style: accumulators
  part: propagate
  line: 28
  was: "    for sample, label in zip(X.T, Y[0], strict=True):"
  now: "    for sample, label in zip(X, Y[0], strict=True):"
  note: "loops over the features"
- style: accumulators
  part: propagate
  line: 30
  was: "        if label == 1:"
  now: "        if label == 0:"
  note: "branches swapped"
- style: accumulators
  part: propagate
  line: 31
  was: "            loss -= log(p)"
  now: "            loss += log(p)"
  note: "sign lost for positive samples"
- style: accumulators
  part: propagate
  line: 33
  was: "            loss -= log(1 - p)"
  now: "            loss -= 1 - log(p)"
  note: "one minus outside the log"
- style: accumulators
  part: propagate
  line: 34
  was: "        mistake = p - label"
  now: "        mistake = label - p"
  note: "error reversed"
- style: accumulators
  part: propagate
  line: 35
  was: "        totals[\"dw\"] += mistake * sample"
  now: "        totals[\"dw\"] += p * sample"
  note: "probability in place of the error"
- style: accumulators
  part: propagate
  line: 36
  was: "        totals[\"db\"] += mistake"
  now: "        totals[\"db\"] = mistake"
  note: "only the last sample counts"
- style: accumulators
  part: propagate
  line: 39
  was: "    grads[\"dw\"] = grads[\"dw\"].reshape(-1, 1)"
  now: "    grads[\"dw\"] = grads[\"dw\"].reshape(1, -1)"
  note: "dw is a row"
- style: accumulators
  part: propagate
  line: 40
  was: "    return grads, loss / seen"
  now: "    return grads, loss"
  note: "cost not averaged"
- style: accumulators
  part: optimize
  line: 46
  was: "    while steps_left > 0:"
  now: "    while steps_left >= 0:"
  note: "one step too many"
- style: accumulators
  part: optimize
  line: 49
  was: "        costs += [result[1]]"
  now: "        costs = [result[1]]"
  note: "only the last cost kept"
- style: accumulators
  part: optimize
  line: 50
  was: "        w = w - slopes[\"dw\"] * learning_rate"
  now: "        w = w - slopes[\"db\"] * learning_rate"
  note: "wrong gradient for the weights"
- style: accumulators
  part: optimize
  line: 51
  was: "        b = b - slopes[\"db\"] * learning_rate"
  now: "        b = b - slopes[\"db\"]"
  note: "bias ignores the rate"
- style: accumulators
  part: optimize
  line: 52
  was: "        steps_left -= 1"
  now: "        steps_left - 1"
  note: "counter never changes, never ends"
- style: accumulators
  part: predict
  line: 60
  was: "        if fire(w, b, sample) > threshold:"
  now: "        if fire(w, b, sample) > 0.5:"
  note: "threshold ignored"
- style: accumulators
  part: predict
  line: 61
  was: "            answer = 1"
  now: "            answer == 1"
  note: "comparison in place of assignment"
- style: accumulators
  part: predict
  line: 63
  was: "    return np.array([answers])"
  now: "    return np.array(answers)"
  note: "rank-1 result"
- style: accumulators
  part: predict
  line: 59
  was: "        answer = 0"
  now: "        answer = -1"
  note: "negative class labelled -1"
- style: dataclass_state
  part: propagate
  line: 19
  was: "    scores = state.w.T @ X + state.b"
  now: "    scores = state.w.T @ X"
  note: "bias forgotten"
- style: dataclass_state
  part: propagate
  line: 19
  was: "    scores = state.w.T @ X + state.b"
  now: "    scores = state.w.T @ (X + state.b)"
  note: "bias added to the inputs"
- style: dataclass_state
  part: propagate
  line: 20
  was: "    return sigmoid(scores)"
  now: "    return sigmoid(-scores)"
  note: "minus applied twice"
- style: dataclass_state
  part: propagate
  line: 24
  was: "    likelihood = np.where(truth == 1, probabilities, 1 - probabilities)"
  now: "    likelihood = np.where(truth == 1, 1 - probabilities, probabilities)"
  note: "branches swapped"
- style: dataclass_state
  part: propagate
  line: 25
  was: "    return -np.log(likelihood).mean().item()"
  now: "    return -np.log(likelihood.mean()).item()"
  note: "log of the mean"
- style: dataclass_state
  part: propagate
  line: 25
  was: "    return -np.log(likelihood).mean().item()"
  now: "    return np.log(likelihood).mean().item()"
  note: "sign lost"
- style: dataclass_state
  part: optimize
  line: 30
  was: "        w=state.w - rate * dw,"
  now: "        w=state.w + rate * dw,"
  note: "weights go uphill"
- style: dataclass_state
  part: optimize
  line: 31
  was: "        b=state.b - rate * db,"
  now: "        b=-rate * db,"
  note: "old bias dropped"
- style: dataclass_state
  part: optimize
  line: 31
  was: "        b=state.b - rate * db,"
  now: "        b=state.b - rate * dw,"
  note: "copied line keeps dw"
- style: dataclass_state
  part: initialize
  line: 36
  was: "    state = State(w=np.zeros(shape=(n, 1)), b=0.0)"
  now: "    state = State(w=np.zeros(shape=(1, n)), b=0.0)"
  note: "row in place of a column"
- style: dataclass_state
  part: initialize
  line: 37
  was: "    return state.w, state.b"
  now: "    return state.b, state.w"
  note: "results swapped"
- style: dataclass_state
  part: propagate
  line: 41
  was: "    _, sample_count = X.shape"
  now: "    sample_count, _ = X.shape"
  note: "m read from the wrong axis"
- style: dataclass_state
  part: propagate
  line: 43
  was: "    weighted_errors = (probabilities - Y) / sample_count"
  now: "    weighted_errors = probabilities - Y / sample_count"
  note: "brackets missing"
- style: dataclass_state
  part: propagate
  line: 45
  was: "        \"dw\": X @ weighted_errors.T,"
  now: "        \"dw\": weighted_errors @ X.T,"
  note: "dw is a row"
- style: dataclass_state
  part: propagate
  line: 46
  was: "        \"db\": weighted_errors.sum().item(),"
  now: "        \"db\": weighted_errors.mean().item(),"
  note: "db divided by m twice"
- style: dataclass_state
  part: propagate
  line: 48
  was: "    return grads, log_loss(probabilities, Y)"
  now: "    return grads, log_loss(Y, probabilities)"
  note: "arguments swapped"
- style: dataclass_state
  part: optimize
  line: 52
  was: "    state = State(w, b)"
  now: "    state = State(*initialize(len(w)))"
  note: "starting values ignored"
- style: dataclass_state
  part: optimize
  line: 55
  was: "        grads, cost = propagate(state.w, state.b, X, Y)"
  now: "        grads, cost = propagate(state.w, b, X, Y)"
  note: "gradient uses the starting bias"
- style: dataclass_state
  part: optimize
  line: 56
  was: "        state = descend(state, learning_rate, **grads)"
  now: "        descend(state, learning_rate, **grads)"
  note: "new state dropped"
- style: dataclass_state
  part: optimize
  line: 54
  was: "    for _ in range(num_iterations):"
  now: "    for _ in range(num_iterations - 1):"
  note: "one step short"
- style: dataclass_state
  part: predict
  line: 61
  was: "def predict(w: np.ndarray, b: float, X: np.ndarray, threshold: float = 0.5):"
  now: "def predict(w: np.ndarray, b: float, X: np.ndarray, threshold: float = 0.0):"
  note: "wrong default"
- style: dataclass_state
  part: predict
  line: 63
  was: "    labels = np.zeros(probabilities.shape, dtype=int)"
  now: "    labels = np.zeros(X.shape, dtype=int)"
  note: "labels shaped like X"
- style: dataclass_state
  part: predict
  line: 64
  was: "    labels[probabilities > threshold] = 1"
  now: "    labels[probabilities < threshold] = 1"
  note: "comparison reversed"
- style: dataclass_state
  part: predict
  line: 65
  was: "    return labels"
  now: "    return probabilities"
  note: "returns the probabilities"
- style: einsum_physicist
  part: initialize
  line: 16
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full((1, n), 0.0), 0.0"
  note: "weights as a row"
- style: einsum_physicist
  part: initialize
  line: 16
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full(n, 1), 0.0"
  note: "the shape's 1 taken as the fill value"
- style: einsum_physicist
  part: propagate
  line: 12
  was: "    return np.einsum(\"fo,fs->os\", w, X) + b"
  now: "    return np.einsum(\"fo,fs->so\", w, X) + b"
  note: "scores come out as a column"
- style: einsum_physicist
  part: propagate
  line: 12
  was: "    return np.einsum(\"fo,fs->os\", w, X) + b"
  now: "    return np.einsum(\"fo,sf->os\", w, X) + b"
  note: "samples taken to be in rows"
- style: einsum_physicist
  part: propagate
  line: 12
  was: "    return np.einsum(\"fo,fs->os\", w, X) + b"
  now: "    return np.einsum(\"fo,fs->os\", w, X) - b"
  note: "bias subtracted like a firing threshold"
- style: einsum_physicist
  part: propagate
  line: 20
  was: "    N = Y.size"
  now: "    N = len(Y)"
  note: "length of a (1, m) row is 1"
- style: einsum_physicist
  part: propagate
  line: 20
  was: "    N = Y.size"
  now: "    N = X.size"
  note: "counts every entry of X"
- style: einsum_physicist
  part: propagate
  line: 23
  was: "    energy = np.logaddexp(0, h) - Y * h"
  now: "    energy = np.logaddexp(1, h) - Y * h"
  note: "1 in place of its logarithm"
- style: einsum_physicist
  part: propagate
  line: 23
  was: "    energy = np.logaddexp(0, h) - Y * h"
  now: "    energy = np.logaddexp(0, -h) - Y * h"
  note: "sign of the exponent"
- style: einsum_physicist
  part: propagate
  line: 23
  was: "    energy = np.logaddexp(0, h) - Y * h"
  now: "    energy = np.logaddexp(0, h) - Y * sigmoid(h)"
  note: "probability in place of the score"
- style: einsum_physicist
  part: propagate
  line: 24
  was: "    delta = sigmoid(h) - Y"
  now: "    delta = h - Y"
  note: "error taken before the sigmoid"
- style: einsum_physicist
  part: propagate
  line: 24
  was: "    delta = sigmoid(h) - Y"
  now: "    delta = sigmoid(h - Y)"
  note: "bracket closed too late"
- style: einsum_physicist
  part: propagate
  line: 25
  was: "    dE_dw = np.einsum(\"fs,os->fo\", X, delta) / N"
  now: "    dE_dw = np.einsum(\"fs,os->f\", X, delta) / N"
  note: "rank-1 dw"
- style: einsum_physicist
  part: propagate
  line: 25
  was: "    dE_dw = np.einsum(\"fs,os->fo\", X, delta) / N"
  now: "    dE_dw = np.einsum(\"fs,os->fo\", X, delta)"
  note: "dw not averaged"
- style: einsum_physicist
  part: propagate
  line: 26
  was: "    dE_db = np.einsum(\"os->\", delta) / N"
  now: "    dE_db = np.einsum(\"os->s\", delta) / N"
  note: "db never summed over the samples"
- style: einsum_physicist
  part: propagate
  line: 27
  was: "    return {\"dw\": dE_dw, \"db\": dE_db}, energy.sum() / N"
  now: "    return {\"dw\": dE_dw, \"db\": dE_db}, energy.mean() / N"
  note: "cost averaged twice"
- style: einsum_physicist
  part: propagate
  line: 27
  was: "    return {\"dw\": dE_dw, \"db\": dE_db}, energy.sum() / N"
  now: "    return {\"dw\": dE_dw, \"db\": dE_db}, -energy.sum() / N"
  note: "minus sign applied twice"
- style: einsum_physicist
  part: optimize
  line: 31
  was: "    dt = learning_rate"
  now: "    dt = learning_rate / num_iterations"
  note: "rate taken as the total time"
- style: einsum_physicist
  part: optimize
  line: 32
  was: "    E = np.zeros(num_iterations)"
  now: "    E = np.zeros(num_iterations + 1)"
  note: "one cost too many"
- style: einsum_physicist
  part: optimize
  line: 33
  was: "    for t in range(num_iterations):"
  now: "    for t in range(1, num_iterations):"
  note: "first step skipped"
- style: einsum_physicist
  part: optimize
  line: 34
  was: "        slope, E[t] = propagate(w, b, X, Y)"
  now: "        slope, E = propagate(w, b, X, Y)"
  note: "history overwritten by each cost"
- style: einsum_physicist
  part: optimize
  line: 35
  was: "        w, b = w - dt * slope[\"dw\"], b - dt * slope[\"db\"]"
  now: "        w, b = w - dt * slope[\"dw\"], b - slope[\"db\"]"
  note: "bias step without the rate"
- style: einsum_physicist
  part: optimize
  line: 35
  was: "        w, b = w - dt * slope[\"dw\"], b - dt * slope[\"db\"]"
  now: "        w, b = w + dt * slope[\"dw\"], b - dt * slope[\"db\"]"
  note: "weights go uphill"
- style: einsum_physicist
  part: predict
  line: 40
  was: "    p = sigmoid(field(w, b, X))"
  now: "    p = field(w, b, X)"
  note: "scores compared with the threshold"
- style: einsum_physicist
  part: predict
  line: 41
  was: "    return np.heaviside(p - threshold, 0)"
  now: "    return np.heaviside(p - threshold, 0.5)"
  note: "the half-maximum convention at a tie"
- style: einsum_physicist
  part: predict
  line: 41
  was: "    return np.heaviside(p - threshold, 0)"
  now: "    return np.heaviside(p, threshold)"
  note: "second argument mistaken for the step's position"
- style: split_by_label
  part: initialize
  line: 11
  was: "    weights = np.zeros(n).reshape(n, 1)"
  now: "    weights = np.zeros(n).T"
  note: "transposing a rank-1 array does nothing"
- style: split_by_label
  part: initialize
  line: 11
  was: "    weights = np.zeros(n).reshape(n, 1)"
  now: "    weights = np.random.randn(n).reshape(n, 1)"
  note: "random start"
- style: split_by_label
  part: initialize
  line: 12
  was: "    bias = 0"
  now: "    bias = np.zeros(n)"
  note: "one bias for each feature"
- style: split_by_label
  part: propagate
  line: 17
  was: "    probs = sigmoid(np.sum(w * X, axis=0) + b)"
  now: "    probs = sigmoid(np.sum(w * X, axis=0)) + b"
  note: "bias added after the sigmoid"
- style: split_by_label
  part: propagate
  line: 17
  was: "    probs = sigmoid(np.sum(w * X, axis=0) + b)"
  now: "    probs = sigmoid(np.sum(w * X + b, axis=0))"
  note: "bias added once for each feature"
- style: split_by_label
  part: propagate
  line: 18
  was: "    pos = Y[0] == 1"
  now: "    pos = Y == 1"
  note: "two-dimensional mask on a rank-1 array"
- style: split_by_label
  part: propagate
  line: 18
  was: "    pos = Y[0] == 1"
  now: "    pos = Y[0] == 0"
  note: "groups swapped"
- style: split_by_label
  part: propagate
  line: 19
  was: "    neg = ~pos"
  now: "    neg = not pos"
  note: "not on an array"
- style: split_by_label
  part: propagate
  line: 19
  was: "    neg = ~pos"
  now: "    neg = 1 - pos"
  note: "an integer array indexes by position"
- style: split_by_label
  part: propagate
  line: 20
  was: "    total = len(probs)"
  now: "    total = len(X)"
  note: "counts the features"
- style: split_by_label
  part: propagate
  line: 22
  was: "    pos_loss = -np.log(probs[pos]).sum()"
  now: "    pos_loss = -np.log(probs[pos].sum())"
  note: "sum inside the log"
- style: split_by_label
  part: propagate
  line: 23
  was: "    neg_loss = -np.log(1 - probs[neg]).sum()"
  now: "    neg_loss = -np.log(1 - probs[pos]).sum()"
  note: "mask copied from the line above"
- style: split_by_label
  part: propagate
  line: 23
  was: "    neg_loss = -np.log(1 - probs[neg]).sum()"
  now: "    neg_loss = np.log(1 - probs[neg]).sum()"
  note: "sign lost on the negative group"
- style: split_by_label
  part: propagate
  line: 24
  was: "    cost = (pos_loss + neg_loss) / total"
  now: "    cost = pos_loss + neg_loss / total"
  note: "numerator not bracketed"
- style: split_by_label
  part: propagate
  line: 28
  was: "    miss[pos] -= 1"
  now: "    miss[pos] = -1"
  note: "assignment for subtraction"
- style: split_by_label
  part: propagate
  line: 30
  was: "    grads[\"dw\"] = np.mean(X * miss, axis=1, keepdims=True)"
  now: "    grads[\"dw\"] = np.mean(X * miss, axis=1)"
  note: "rank-1 dw"
- style: split_by_label
  part: propagate
  line: 31
  was: "    grads[\"db\"] = np.mean(miss)"
  now: "    grads[\"db\"] = np.sum(miss)"
  note: "db not averaged"
- style: split_by_label
  part: optimize
  line: 36
  was: "    new_w = np.array(w, dtype=float)"
  now: "    new_w = np.asarray(w, dtype=float)"
  note: "no copy, so the caller's w changes"
- style: split_by_label
  part: optimize
  line: 37
  was: "    new_b = b"
  now: "    new_b = 0"
  note: "starting bias ignored"
- style: split_by_label
  part: optimize
  line: 39
  was: "    while len(costs) < num_iterations:"
  now: "    while len(costs) <= num_iterations:"
  note: "one step too many"
- style: split_by_label
  part: optimize
  line: 40
  was: "        result = propagate(new_w, new_b, X, Y)"
  now: "        result = propagate(new_w, b, X, Y)"
  note: "gradient always uses the starting bias"
- style: split_by_label
  part: optimize
  line: 41
  was: "        costs += [result[1]]"
  now: "        costs = [result[1]]"
  note: "the list stays one long, so the loop never ends"
- style: split_by_label
  part: optimize
  line: 43
  was: "        new_b -= learning_rate * result[0][\"db\"]"
  now: "    new_b -= learning_rate * result[0][\"db\"]"
  note: "bias updated once, after the loop"
- style: split_by_label
  part: predict
  line: 48
  was: "    probs = sigmoid(np.sum(w * X, axis=0) + b)"
  now: "    probs = sigmoid(np.sum(w * X, axis=0))"
  note: "bias forgotten"
- style: split_by_label
  part: predict
  line: 49
  was: "    labels = np.zeros((1, X.shape[1]), dtype=int)"
  now: "    labels = np.zeros((1, X.shape[0]), dtype=int)"
  note: "one label for each feature"
- style: split_by_label
  part: predict
  line: 50
  was: "    labels[0, probs > threshold] = 1"
  now: "    labels[0, probs > 0.5] = 1"
  note: "threshold hard-coded"
- style: param_dict
  part: initialize
  line: 16
  was: "    params = {\"w\": np.zeros(shape=(n, 1)), \"b\": 0.0}"
  now: "    params = {\"w\": np.zeros(shape=(n,)), \"b\": 0.0}"
  note: "rank-1 weights"
- style: param_dict
  part: initialize
  line: 17
  was: "    return params[\"w\"], params[\"b\"]"
  now: "    return params"
  note: "returns the dict, not the pair"
- style: param_dict
  part: propagate
  line: 8
  was: "EPS = 1e-12"
  now: "EPS = 1e12"
  note: "minus sign lost from the exponent"
- style: param_dict
  part: optimize
  line: 7
  was: "PARAM_NAMES = (\"w\", \"b\")"
  now: "PARAM_NAMES = (\"w\",)"
  note: "bias left out of the trained parameters"
- style: param_dict
  part: propagate
  line: 21
  was: "    logits = np.matmul(params[\"w\"].T, X) + params[\"b\"]"
  now: "    logits = np.matmul(params[\"w\"], X) + params[\"b\"]"
  note: "transpose forgotten"
- style: param_dict
  part: propagate
  line: 22
  was: "    return sigmoid(logits)"
  now: "    return logits"
  note: "activation forgotten"
- style: param_dict
  part: propagate
  line: 26
  was: "    y_pred = np.clip(y_pred, EPS, 1 - EPS)"
  now: "    y_pred = np.clip(y_pred, 1 - EPS, EPS)"
  note: "clip bounds swapped"
- style: param_dict
  part: propagate
  line: 27
  was: "    log_likelihood = y_true * np.log(y_pred)"
  now: "    log_likelihood = y_true * np.log2(y_pred)"
  note: "log to base 2"
- style: param_dict
  part: propagate
  line: 28
  was: "    log_likelihood += (1 - y_true) * np.log(1 - y_pred)"
  now: "    log_likelihood = (1 - y_true) * np.log(1 - y_pred)"
  note: "first term overwritten"
- style: param_dict
  part: propagate
  line: 28
  was: "    log_likelihood += (1 - y_true) * np.log(1 - y_pred)"
  now: "    log_likelihood += (1 - y_true) * (1 - np.log(y_pred))"
  note: "one minus the log"
- style: param_dict
  part: propagate
  line: 29
  was: "    return -np.mean(log_likelihood)"
  now: "    return np.mean(log_likelihood)"
  note: "sign lost"
- style: param_dict
  part: propagate
  line: 33
  was: "    _, m = X.shape"
  now: "    m, _ = X.shape"
  note: "m from the wrong axis"
- style: param_dict
  part: propagate
  line: 35
  was: "    d_logits = (y_hat - Y) / m"
  now: "    d_logits = (y_hat - Y) * y_hat * (1 - y_hat) / m"
  note: "sigmoid's derivative applied again"
- style: param_dict
  part: propagate
  line: 35
  was: "    d_logits = (y_hat - Y) / m"
  now: "    d_logits = (Y - y_hat) / m"
  note: "error has the wrong sign"
- style: param_dict
  part: propagate
  line: 37
  was: "        \"dw\": np.matmul(X, d_logits.T),"
  now: "        \"dw\": np.matmul(d_logits, X.T),"
  note: "dw as a row"
- style: param_dict
  part: propagate
  line: 38
  was: "        \"db\": float(np.sum(d_logits)),"
  now: "        \"db\": float(np.mean(d_logits)),"
  note: "db averaged twice"
- style: param_dict
  part: propagate
  line: 37
  was: "        \"dw\": np.matmul(X, d_logits.T),"
  now: "        \"dW\": np.matmul(X, d_logits.T),"
  note: "key capitalised"
- style: param_dict
  part: propagate
  line: 40
  was: "    return grads, binary_crossentropy(Y, y_hat)"
  now: "    return grads, binary_crossentropy(y_hat, Y)"
  note: "labels and predictions swapped"
- style: param_dict
  part: optimize
  line: 45
  was: "        params[name] -= lr * grads[\"d\" + name]"
  now: "        params[name] = lr * grads[\"d\" + name]"
  note: "parameter replaced by its step"
- style: param_dict
  part: optimize
  line: 45
  was: "        params[name] -= lr * grads[\"d\" + name]"
  now: "        params[name] -= lr * grads[name]"
  note: "gradient looked up under the parameter's name"
- style: param_dict
  part: optimize
  line: 49
  was: "    params = copy.deepcopy({\"w\": w, \"b\": b})"
  now: "    params = copy.copy({\"w\": w, \"b\": b})"
  note: "shallow copy, so the caller's w changes"
- style: param_dict
  part: optimize
  line: 52
  was: "        grads, loss = propagate(X=X, Y=Y, **params)"
  now: "        grads, loss = propagate(w, b, X, Y)"
  note: "gradient always taken at the start"
- style: param_dict
  part: optimize
  line: 53
  was: "        apply_gradients(params, grads, lr=learning_rate)"
  now: "        apply_gradients(params, grads)"
  note: "rate left at its default"
- style: param_dict
  part: optimize
  line: 55
  was: "    return params, history[\"loss\"]"
  now: "    return params, history"
  note: "returns the dict of histories"
- style: param_dict
  part: predict
  line: 60
  was: "    return np.greater(y_hat, threshold).astype(\"int32\")"
  now: "    return np.greater_equal(y_hat, threshold).astype(\"int32\")"
  note: "a tie gives 1"
- style: param_dict
  part: predict
  line: 60
  was: "    return np.greater(y_hat, threshold).astype(\"int32\")"
  now: "    return np.greater(y_hat.astype(\"int32\"), threshold)"
  note: "cast before the comparison"
- style: comprehensions
  part: initialize
  line: 28
  was: "    return np.array([[0.0] for _ in range(n)]), 0.0"
  now: "    return np.array([0.0 for _ in range(n)]), 0.0"
  note: "rank-1 weights"
- style: comprehensions
  part: initialize
  line: 28
  was: "    return np.array([[0.0] for _ in range(n)]), 0.0"
  now: "    return np.array([[0.0] for _ in range(n + 1)]), 0.0"
  note: "extra weight for a row of ones"
- style: comprehensions
  part: propagate
  line: 14
  was: "    return sum(x * y for x, y in zip(xs, ys, strict=True))"
  now: "    return sum(x + y for x, y in zip(xs, ys, strict=True))"
  note: "entries added, not multiplied"
- style: comprehensions
  part: propagate
  line: 14
  was: "    return sum(x * y for x, y in zip(xs, ys, strict=True))"
  now: "    return sum(x * y for x, y in zip(xs, xs, strict=True))"
  note: "first list paired with itself"
- style: comprehensions
  part: propagate
  line: 18
  was: "    weights = [row[0] for row in w]"
  now: "    weights = list(w[0])"
  note: "first row for the first column"
- style: comprehensions
  part: propagate
  line: 19
  was: "    samples = X.T.tolist()"
  now: "    samples = X.tolist()"
  note: "rows taken as samples"
- style: comprehensions
  part: propagate
  line: 19
  was: "    samples = X.T.tolist()"
  now: "    samples = X.reshape(-1, len(w)).tolist()"
  note: "reshape in place of a transpose"
- style: comprehensions
  part: propagate
  line: 20
  was: "    return [sigmoid(dot(weights, sample) + b) for sample in samples]"
  now: "    return [sigmoid(dot(weights, sample)) for sample in samples]"
  note: "bias forgotten"
- style: comprehensions
  part: propagate
  line: 24
  was: "    return -math.log(p if label else 1 - p)"
  now: "    return -math.log(1 - p if label else p)"
  note: "branches swapped"
- style: comprehensions
  part: propagate
  line: 24
  was: "    return -math.log(p if label else 1 - p)"
  now: "    return -math.log(p) if label else 1 - p"
  note: "log covers one branch only"
- style: comprehensions
  part: propagate
  line: 24
  was: "    return -math.log(p if label else 1 - p)"
  now: "    return -math.log10(p if label else 1 - p)"
  note: "log to base 10"
- style: comprehensions
  part: propagate
  line: 32
  was: "    labels = Y[0].tolist()"
  now: "    labels = Y.tolist()"
  note: "labels stay nested"
- style: comprehensions
  part: propagate
  line: 33
  was: "    pairs = list(zip(probabilities(w, b, X), labels, strict=True))"
  now: "    pairs = zip(probabilities(w, b, X), labels, strict=True)"
  note: "iterator used up by the cost"
- style: comprehensions
  part: propagate
  line: 34
  was: "    cost = fmean(surprise(p, label) for p, label in pairs)"
  now: "    cost = sum(surprise(p, label) for p, label in pairs)"
  note: "cost not averaged"
- style: comprehensions
  part: propagate
  line: 35
  was: "    errors = [p - label for p, label in pairs]"
  now: "    errors = [abs(p - label) for p, label in pairs]"
  note: "errors lose their sign"
- style: comprehensions
  part: propagate
  line: 35
  was: "    errors = [p - label for p, label in pairs]"
  now: "    errors = [p - label for label, p in pairs]"
  note: "pair unpacked the wrong way round"
- style: comprehensions
  part: propagate
  line: 36
  was: "    dw = [[dot(feature, errors) / len(errors)] for feature in X]"
  now: "    dw = [[dot(feature, errors) / len(X)] for feature in X]"
  note: "averaged over the features"
- style: comprehensions
  part: propagate
  line: 37
  was: "    return {\"dw\": np.array(dw), \"db\": fmean(errors)}, cost"
  now: "    return {\"dw\": dw, \"db\": fmean(errors)}, cost"
  note: "dw left as a list"
- style: comprehensions
  part: optimize
  line: 43
  was: "        grads, cost = propagate(w, b, X, Y)"
  now: "        cost, grads = propagate(w, b, X, Y)"
  note: "results unpacked the wrong way round"
- style: comprehensions
  part: optimize
  line: 44
  was: "        costs.append(cost)"
  now: "        costs.insert(0, cost)"
  note: "costs in reverse order"
- style: comprehensions
  part: optimize
  line: 45
  was: "        steps = {key: learning_rate * value for key, value in grads.items()}"
  now: "        steps = {key: learning_rate * value for key, value in grads}"
  note: "iterates over the keys only"
- style: comprehensions
  part: optimize
  line: 46
  was: "        w = w - steps[\"dw\"]"
  now: "        w -= steps[\"dw\"]"
  note: "changes the caller's w"
- style: comprehensions
  part: optimize
  line: 47
  was: "        b = b - steps[\"db\"]"
  now: "        b = b - grads[\"db\"]"
  note: "unscaled gradient for the bias"
- style: comprehensions
  part: optimize
  line: 48
  was: "    return {\"w\": w, \"b\": b}, costs"
  now: "    return {\"w\": w, \"b\": b}, cost"
  note: "returns the last cost only"
- style: comprehensions
  part: predict
  line: 52
  was: "    decisions = [1 if p > threshold else 0 for p in probabilities(w, b, X)]"
  now: "    decisions = [round(p) for p in probabilities(w, b, X)]"
  note: "rounding ignores the threshold"
- style: comprehensions
  part: predict
  line: 53
  was: "    return np.array([decisions])"
  now: "    return np.array(decisions)"
  note: "rank-1 labels"
- style: java_background
  part: initialize
  line: 30
  was: "    initialWeights = np.zeros([n, 1], np.float64)"
  now: "    initialWeights = np.zeros(n, 1)"
  note: "shape given as two arguments"
- style: java_background
  part: initialize
  line: 31
  was: "    initialBias: float = 0.0"
  now: "    initialBias: float = 1.0"
  note: "bias starts at 1"
- style: java_background
  part: propagate
  line: 13
  was: "        return data.shape[1]"
  now: "        return len(data)"
  note: "counts the features"
- style: java_background
  part: propagate
  line: 17
  was: "        if weights.shape[0] != data.shape[0]:"
  now: "        if weights.shape[0] != data.shape[1]:"
  note: "guard compares with the sample count"
- style: java_background
  part: propagate
  line: 19
  was: "        weightedSum = weights.transpose().dot(data)"
  now: "        weightedSum = data.transpose().dot(weights)"
  note: "scores as a column"
- style: java_background
  part: propagate
  line: 20
  was: "        return sigmoid(weightedSum + bias)"
  now: "        return sigmoid(weightedSum * bias)"
  note: "bias multiplied"
- style: java_background
  part: propagate
  line: 24
  was: "        positiveTerm = labels.dot(np.log(outputs).transpose())"
  now: "        positiveTerm = labels.transpose().dot(np.log(outputs))"
  note: "outer product for the inner one"
- style: java_background
  part: propagate
  line: 25
  was: "        negativeTerm = (1.0 - labels).dot(np.log(1.0 - outputs).transpose())"
  now: "        negativeTerm = 1.0 - labels.dot(np.log(1.0 - outputs).transpose())"
  note: "complement of the labels not bracketed"
- style: java_background
  part: propagate
  line: 25
  was: "        negativeTerm = (1.0 - labels).dot(np.log(1.0 - outputs).transpose())"
  now: "        negativeTerm = (1.0 - labels).dot(np.log(outputs).transpose())"
  note: "complement of the probability forgotten"
- style: java_background
  part: propagate
  line: 26
  was: "        return -1.0 * (positiveTerm + negativeTerm)[0][0]"
  now: "        return -1.0 * (positiveTerm - negativeTerm)[0][0]"
  note: "minus sign applied twice to the second term"
- style: java_background
  part: propagate
  line: 26
  was: "        return -1.0 * (positiveTerm + negativeTerm)[0][0]"
  now: "        return -1.0 * (positiveTerm + negativeTerm)[0]"
  note: "cost is an array of one entry"
- style: java_background
  part: propagate
  line: 36
  was: "    scaleFactor: float = 1.0 / NeuronUtils.countSamples(X)"
  now: "    scaleFactor: float = -1.0 / NeuronUtils.countSamples(X)"
  note: "the cost's minus sign put in the shared factor"
- style: java_background
  part: propagate
  line: 38
  was: "    averageLoss = scaleFactor * NeuronUtils.totalLoss(outputs, Y)"
  now: "    averageLoss = scaleFactor * NeuronUtils.totalLoss(Y, outputs)"
  note: "arguments swapped"
- style: java_background
  part: propagate
  line: 39
  was: "    outputError = np.subtract(outputs, Y)"
  now: "    outputError = np.subtract(outputs, Y.transpose())"
  note: "row minus column gives a table"
- style: java_background
  part: propagate
  line: 40
  was: "    weightGradient = scaleFactor * X.dot(outputError.transpose())"
  now: "    weightGradient = scaleFactor * X.dot(outputs.transpose())"
  note: "probabilities in place of the errors"
- style: java_background
  part: propagate
  line: 41
  was: "    biasGradient = scaleFactor * outputError.sum()"
  now: "    biasGradient = scaleFactor * outputError"
  note: "db never summed"
- style: java_background
  part: optimize
  line: 48
  was: "    costHistory = [0.0] * num_iterations"
  now: "    costHistory = []"
  note: "assigns into an empty list"
- style: java_background
  part: optimize
  line: 51
  was: "        gradients, currentCost = propagate(currentWeights, currentBias, X, Y)"
  now: "        gradients, currentCost = propagate(w, currentBias, X, Y)"
  note: "gradient always uses the starting weights"
- style: java_background
  part: optimize
  line: 52
  was: "        costHistory[iteration] = currentCost"
  now: "        costHistory[iteration - 1] = currentCost"
  note: "costs stored one place early"
- style: java_background
  part: optimize
  line: 54
  was: "        currentBias = currentBias - learning_rate * gradients.get(\"db\")"
  now: "        currentBias = currentBias - learning_rate * gradients.get(\"dw\")"
  note: "bias moved by the weights' gradient"
- style: java_background
  part: optimize
  line: 55
  was: "        iteration = iteration + 1"
  now: "        iteration + 1"
  note: "counter not stored, so the loop never ends"
- style: java_background
  part: optimize
  line: 56
  was: "        if iteration >= num_iterations:"
  now: "        if iteration >= num_iterations - 1:"
  note: "one step short"
- style: java_background
  part: optimize
  line: 58
  was: "    return ({\"w\": currentWeights, \"b\": currentBias}, costHistory)"
  now: "    return ({\"w\": currentWeights, \"b\": b}, costHistory)"
  note: "returns the starting bias"
- style: java_background
  part: predict
  line: 66
  was: "        if outputs[0][index] <= threshold:"
  now: "        if outputs[0][index] < threshold:"
  note: "a tie gives 1"
- style: java_background
  part: predict
  line: 64
  was: "    result = np.ones([1, sampleCount])"
  now: "    result = np.zeros([1, sampleCount])"
  note: "no label is ever 1"
- style: java_background
  part: predict
  line: 68
  was: "    return result"
  now: "        return result"
  note: "returns after the first sample"
- style: signed_margins
  part: propagate
  line: 11
  was: "    return 2 * Y - 1"
  now: "    return 2 * (Y - 1)"
  note: "misplaced bracket in the recoding"
- style: signed_margins
  part: propagate
  line: 11
  was: "    return 2 * Y - 1"
  now: "    return 1 - 2 * Y"
  note: "signs reversed"
- style: signed_margins
  part: propagate
  line: 15
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X, axis=1, keepdims=True) + b"
  note: "summed over samples"
- style: signed_margins
  part: predict
  line: 15
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X, axis=0) + b"
  note: "scores are rank-1"
- style: signed_margins
  part: propagate
  line: 15
  was: "    return np.sum(w * X, axis=0, keepdims=True) + b"
  now: "    return np.sum(w * X + b, axis=0, keepdims=True)"
  note: "bias added once per feature"
- style: signed_margins
  part: propagate
  line: 20
  was: "    return np.logaddexp(0, -margin)"
  now: "    return np.logaddexp(1, -margin)"
  note: "1 instead of its logarithm"
- style: signed_margins
  part: propagate
  line: 20
  was: "    return np.logaddexp(0, -margin)"
  now: "    return np.logaddexp(0, margin)"
  note: "sign of the margin lost"
- style: signed_margins
  part: initialize
  line: 24
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full(n, 0.0), 0.0"
  note: "rank-1 weights"
- style: signed_margins
  part: initialize
  line: 24
  was: "    return np.full((n, 1), 0.0), 0.0"
  now: "    return np.full((n, 1), 0.0)"
  note: "bias not returned"
- style: signed_margins
  part: propagate
  line: 29
  was: "    margins = signs * decision_function(w, b, X)"
  now: "    margins = Y * decision_function(w, b, X)"
  note: "margins from the 0/1 labels"
- style: signed_margins
  part: propagate
  line: 29
  was: "    margins = signs * decision_function(w, b, X)"
  now: "    margins = signs.T * decision_function(w, b, X)"
  note: "table of every pair"
- style: signed_margins
  part: propagate
  line: 30
  was: "    cost = log_loss(margins).mean()"
  now: "    cost = log_loss(margins).sum()"
  note: "cost not averaged"
- style: signed_margins
  part: propagate
  line: 30
  was: "    cost = log_loss(margins).mean()"
  now: "    cost = log_loss(margins.mean())"
  note: "loss of the mean margin"
- style: signed_margins
  part: propagate
  line: 32
  was: "    p_wrong = sigmoid(-margins)"
  now: "    p_wrong = sigmoid(margins)"
  note: "probability of the right label"
- style: signed_margins
  part: propagate
  line: 32
  was: "    p_wrong = sigmoid(-margins)"
  now: "    p_wrong = -sigmoid(margins)"
  note: "minus outside the sigmoid"
- style: signed_margins
  part: propagate
  line: 33
  was: "    slope = -signs * p_wrong"
  now: "    slope = signs * p_wrong"
  note: "gradient sign lost"
- style: signed_margins
  part: propagate
  line: 35
  was: "        \"dw\": (X * slope).mean(axis=1, keepdims=True),"
  now: "        \"dw\": (X * slope).mean(axis=1),"
  note: "dw is rank-1"
- style: signed_margins
  part: propagate
  line: 35
  was: "        \"dw\": (X * slope).mean(axis=1, keepdims=True),"
  now: "        \"dw\": (X * p_wrong).mean(axis=1, keepdims=True),"
  note: "unsigned error in dw"
- style: signed_margins
  part: propagate
  line: 36
  was: "        \"db\": slope.mean(),"
  now: "        \"db\": slope.sum(),"
  note: "db not averaged"
- style: signed_margins
  part: optimize
  line: 43
  was: "    risk = np.zeros(num_iterations)"
  now: "    risk = np.arange(num_iterations)"
  note: "costs stored in an integer array"
- style: signed_margins
  part: optimize
  line: 44
  was: "    for t in range(num_iterations):"
  now: "    for t in range(num_iterations - 1):"
  note: "one step short"
- style: signed_margins
  part: optimize
  line: 45
  was: "        g, risk[t] = propagate(w, b, X, Y)"
  now: "        g, risk = propagate(w, b, X, Y)"
  note: "history overwritten"
- style: signed_margins
  part: optimize
  line: 46
  was: "        w, b = w - eta * g[\"dw\"], b - eta * g[\"db\"]"
  now: "        w, b = w - eta * g[\"dw\"], b - g[\"db\"]"
  note: "bias step has no rate"
- style: signed_margins
  part: optimize
  line: 46
  was: "        w, b = w - eta * g[\"dw\"], b - eta * g[\"db\"]"
  now: "        w, b = w + eta * g[\"dw\"], b - eta * g[\"db\"]"
  note: "weights go uphill"
- style: signed_margins
  part: optimize
  line: 47
  was: "    return {\"w\": w, \"b\": b}, risk"
  now: "    return {\"w\": w, \"b\": b}, risk[-1]"
  note: "only the last cost returned"
- style: signed_margins
  part: predict
  line: 51
  was: "    p_positive = sigmoid(decision_function(w, b, X))"
  now: "    p_positive = decision_function(w, b, X)"
  note: "score compared with the threshold"
- style: signed_margins
  part: predict
  line: 52
  was: "    side = np.sign(p_positive - threshold)"
  now: "    side = np.sign(p_positive - 0.5)"
  note: "threshold ignored"
- style: signed_margins
  part: predict
  line: 53
  was: "    return np.maximum(side, 0).astype(int)"
  now: "    return np.max(side, 0).astype(int)"
  note: "max instead of maximum"
- style: sliced_batches
  part: propagate
  line: 13
  was: "    for start in range(0, num_samples, BATCH_SIZE):"
  now: "    for start in range(0, num_samples - BATCH_SIZE + 1, BATCH_SIZE):"
  note: "short last batch dropped"
- style: sliced_batches
  part: propagate
  line: 13
  was: "    for start in range(0, num_samples, BATCH_SIZE):"
  now: "    for start in range(0, num_samples):"
  note: "batches overlap"
- style: sliced_batches
  part: propagate
  line: 14
  was: "        stop = min(start + BATCH_SIZE, num_samples)"
  now: "        stop = min(start + BATCH_SIZE - 1, num_samples)"
  note: "stop taken as inclusive"
- style: sliced_batches
  part: propagate
  line: 15
  was: "        yield slice(start, stop)"
  now: "    yield slice(start, stop)"
  note: "only the last batch yielded"
- style: sliced_batches
  part: propagate
  line: 19
  was: "    logits = np.dot(w.T, inputs) + b"
  now: "    logits = np.dot(w.T, inputs + b)"
  note: "bias inside the product"
- style: sliced_batches
  part: propagate
  line: 19
  was: "    logits = np.dot(w.T, inputs) + b"
  now: "    logits = np.dot(w, inputs) + b"
  note: "transpose missing"
- style: sliced_batches
  part: propagate
  line: 24
  was: "    positive = targets * np.log(outputs)"
  now: "    positive = outputs * np.log(outputs)"
  note: "outputs in place of labels"
- style: sliced_batches
  part: propagate
  line: 25
  was: "    negative = (1 - targets) * np.log(1 - outputs)"
  now: "    negative = (1 - targets) * (1 - np.log(outputs))"
  note: "1 minus the log"
- style: sliced_batches
  part: propagate
  line: 26
  was: "    return -np.sum(positive + negative)"
  now: "    return np.sum(-positive + negative)"
  note: "minus on one term only"
- style: sliced_batches
  part: propagate
  line: 26
  was: "    return -np.sum(positive + negative)"
  now: "    return -np.mean(positive + negative)"
  note: "averaged twice"
- style: sliced_batches
  part: initialize
  line: 30
  was: "    weight = np.zeros(shape=(n, 1))"
  now: "    weight = np.zeros(shape=(1, n))"
  note: "row of weights"
- style: sliced_batches
  part: initialize
  line: 31
  was: "    bias = 0.0"
  now: "    bias = np.zeros((1, 1))"
  note: "bias is an array"
- style: sliced_batches
  part: propagate
  line: 36
  was: "    num_features, num_samples = X.shape"
  now: "    num_samples, num_features = X.shape"
  note: "samples taken as rows"
- style: sliced_batches
  part: propagate
  line: 38
  was: "    grad_w, grad_b = initialize(num_features)"
  now: "    grad_w, grad_b = w.copy(), b"
  note: "totals start from the parameters"
- style: sliced_batches
  part: propagate
  line: 40
  was: "        inputs, targets = X[:, batch], Y[:, batch]"
  now: "        inputs, targets = X[:, batch], Y[batch]"
  note: "labels sliced by rows"
- style: sliced_batches
  part: propagate
  line: 42
  was: "        running_loss += bce_sum(outputs, targets)"
  now: "        running_loss = bce_sum(outputs, targets)"
  note: "only the last batch's loss"
- style: sliced_batches
  part: propagate
  line: 42
  was: "        running_loss += bce_sum(outputs, targets)"
  now: "        running_loss += bce_sum(targets, outputs)"
  note: "arguments swapped"
- style: sliced_batches
  part: propagate
  line: 43
  was: "        delta = outputs - targets"
  now: "        delta = targets - outputs"
  note: "error reversed"
- style: sliced_batches
  part: propagate
  line: 45
  was: "        grad_b += delta.sum()"
  now: "    grad_b += delta.sum()"
  note: "bias total outside the loop"
- style: sliced_batches
  part: propagate
  line: 46
  was: "    grads = {\"dw\": grad_w / num_samples, \"db\": grad_b / num_samples}"
  now: "    grads = {\"dw\": grad_w / num_features, \"db\": grad_b / num_samples}"
  note: "dw divided by n"
- style: sliced_batches
  part: propagate
  line: 47
  was: "    return grads, running_loss / num_samples"
  now: "    return grads, running_loss / BATCH_SIZE"
  note: "cost divided by the batch size"
- style: sliced_batches
  part: optimize
  line: 51
  was: "    weight = w.astype(float)"
  now: "    weight = w"
  note: "caller's weights changed"
- style: sliced_batches
  part: optimize
  line: 54
  was: "    for _epoch in range(1, num_iterations + 1):"
  now: "    for _epoch in range(1, num_iterations):"
  note: "one step short"
- style: sliced_batches
  part: optimize
  line: 55
  was: "        grads, loss = propagate(weight, bias, X, Y)"
  now: "        grads, loss = propagate(weight, b, X, Y)"
  note: "starting bias used in every pass"
- style: sliced_batches
  part: optimize
  line: 58
  was: "        bias -= learning_rate * grads[\"db\"]"
  now: "        bias = -learning_rate * grads[\"db\"]"
  note: "bias overwritten"
- style: sliced_batches
  part: optimize
  line: 59
  was: "    return {\"w\": weight, \"b\": bias}, epoch_losses"
  now: "    return {\"w\": w, \"b\": bias}, epoch_losses"
  note: "starting weights returned"
- style: sliced_batches
  part: predict
  line: 64
  was: "    for batch in batches(X.shape[1]):"
  now: "    for batch in batches(len(X)):"
  note: "counted features instead of samples"
- style: sliced_batches
  part: predict
  line: 66
  was: "        pieces.append(probs > threshold)"
  now: "        pieces.append(probs >= threshold)"
  note: "tie labelled 1"
