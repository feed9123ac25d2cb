# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is not for tuning the fault localiser.
- style: stats_major
  part: propagate
  line: 11
  was: "    eta = intercept + np.sum(beta * X, axis=0, keepdims=True)"
  now: "    eta = intercept + np.sum(beta * X, axis=1, keepdims=True)"
  note: "sums over samples, not features"
- style: stats_major
  part: propagate
  line: 11
  was: "    eta = intercept + np.sum(beta * X, axis=0, keepdims=True)"
  now: "    eta = np.sum(intercept + beta * X, axis=0, keepdims=True)"
  note: "bias added once per feature"
- style: stats_major
  part: propagate
  line: 16
  was: "    likelihood = p**Y * (1 - p) ** (1 - Y)"
  now: "    likelihood = p**Y + (1 - p) ** (1 - Y)"
  note: "Bernoulli factors added"
- style: stats_major
  part: propagate
  line: 16
  was: "    likelihood = p**Y * (1 - p) ** (1 - Y)"
  now: "    likelihood = p * Y * (1 - p) ** (1 - Y)"
  note: "product for power"
- style: stats_major
  part: propagate
  line: 17
  was: "    return np.log(likelihood).sum()"
  now: "    return np.log(likelihood.sum())"
  note: "log of the sum"
- style: stats_major
  part: initialize
  line: 21
  was: "    beta = np.repeat(0.0, n)"
  now: "    beta = np.repeat(0.0, n + 1)"
  note: "extra slot for the intercept"
- style: stats_major
  part: initialize
  line: 22
  was: "    return beta[:, np.newaxis], 0.0"
  now: "    return beta[np.newaxis, :], 0.0"
  note: "row for column"
- style: stats_major
  part: propagate
  line: 26
  was: "    n_obs = Y.size"
  now: "    n_obs = len(Y)"
  note: "len of a row is 1"
- style: stats_major
  part: propagate
  line: 28
  was: "    resid = Y - p_hat"
  now: "    resid = p_hat - Y"
  note: "sign flipped twice"
- style: stats_major
  part: propagate
  line: 32
  was: "    score_b = resid.sum()"
  now: "    score_b = resid.mean()"
  note: "averaged twice"
- style: stats_major
  part: propagate
  line: 33
  was: "    grads = {\"dw\": -score_w / n_obs, \"db\": -score_b / n_obs}"
  now: "    grads = {\"dw\": -score_w / n_obs, \"db\": score_b / n_obs}"
  note: "minus lost on db"
- style: stats_major
  part: propagate
  line: 34
  was: "    return grads, -log_likelihood(p_hat, Y) / n_obs"
  now: "    return grads, -log_likelihood(Y, p_hat) / n_obs"
  note: "arguments swapped"
- style: stats_major
  part: optimize
  line: 38
  was: "    beta, intercept = w, b"
  now: "    beta, intercept = initialize(len(w))"
  note: "ignores the start"
- style: stats_major
  part: optimize
  line: 39
  was: "    trace = np.full(num_iterations, np.nan)"
  now: "    trace = np.full(num_iterations, 0)"
  note: "integer array truncates costs"
- style: stats_major
  part: optimize
  line: 40
  was: "    for it in range(num_iterations):"
  now: "    for it in range(1, num_iterations):"
  note: "counts from 1 as in R"
- style: stats_major
  part: optimize
  line: 41
  was: "        grads, trace[it] = propagate(beta, intercept, X, Y)"
  now: "        grads, trace[it] = propagate(beta, b, X, Y)"
  note: "stale bias"
- style: stats_major
  part: optimize
  line: 42
  was: "        beta = beta - learning_rate * grads[\"dw\"]"
  now: "        beta -= learning_rate * grads[\"dw\"]"
  note: "changes the caller's array"
- style: stats_major
  part: predict
  line: 48
  was: "    p_hat = fitted_values(w, b, X)"
  now: "    p_hat = sigmoid(fitted_values(w, b, X))"
  note: "sigmoid twice"
- style: stats_major
  part: predict
  line: 49
  was: "    return np.where(p_hat <= threshold, 0, 1)"
  now: "    return np.where(p_hat < threshold, 0, 1)"
  note: "tie gives 1"
- style: stats_major
  part: predict
  line: 49
  was: "    return np.where(p_hat <= threshold, 0, 1)"
  now: "    return np.where(p_hat <= threshold, 1, 0)"
  note: "branches swapped"
- style: step_generator
  part: initialize
  line: 11
  was: "    return np.zeros(shape=(n, 1), dtype=float), 0.0"
  now: "    return np.ones(shape=(n, 1), dtype=float), 0.0"
  note: "ones for zeros"
- style: step_generator
  part: initialize
  line: 11
  was: "    return np.zeros(shape=(n, 1), dtype=float), 0.0"
  now: "    return np.zeros(shape=(n,), dtype=float), 0.0"
  note: "rank-1 weights"
- style: step_generator
  part: propagate
  line: 15
  was: "    probs = sigmoid(w.T @ X + b)"
  now: "    probs = sigmoid(w.T @ X) + b"
  note: "bias outside the sigmoid"
- style: step_generator
  part: propagate
  line: 16
  was: "    losses = np.where(Y == 1, -np.log(probs), -np.log1p(-probs))"
  now: "    losses = np.where(Y == 1, -np.log(probs), -np.log1p(1 - probs))"
  note: "log1p misused"
- style: step_generator
  part: propagate
  line: 16
  was: "    losses = np.where(Y == 1, -np.log(probs), -np.log1p(-probs))"
  now: "    losses = np.where(Y == 0, -np.log(probs), -np.log1p(-probs))"
  note: "cases swapped"
- style: step_generator
  part: propagate
  line: 17
  was: "    delta = probs - Y"
  now: "    delta = losses - Y"
  note: "wrong variable"
- style: step_generator
  part: propagate
  line: 19
  was: "        \"dw\": (X * delta).mean(axis=1, keepdims=True),"
  now: "        \"dw\": (X * delta).mean(axis=1),"
  note: "keepdims left out"
- style: step_generator
  part: propagate
  line: 19
  was: "        \"dw\": (X * delta).mean(axis=1, keepdims=True),"
  now: "        \"dw\": (X * delta).sum(axis=1, keepdims=True),"
  note: "not averaged"
- style: step_generator
  part: propagate
  line: 20
  was: "        \"db\": float(delta.mean()),"
  now: "        \"db\": float(probs.mean()),"
  note: "mean of probabilities"
- style: step_generator
  part: propagate
  line: 22
  was: "    return grads, float(losses.mean())"
  now: "    return grads, float(-losses.mean())"
  note: "negated twice"
- style: step_generator
  part: optimize
  line: 28
  was: "        grads, cost = propagate(w, b, X, Y)"
  now: "        cost, grads = propagate(w, b, X, Y)"
  note: "unpacked in the wrong order"
- style: step_generator
  part: optimize
  line: 29
  was: "        w = w - lr * grads[\"dw\"]"
  now: "        w = w + lr * grads[\"dw\"]"
  note: "uphill"
- style: step_generator
  part: optimize
  line: 30
  was: "        b = b - lr * grads[\"db\"]"
  now: "        b = b -  grads[\"db\"]"
  note: "rate left off the bias"
- style: step_generator
  part: optimize
  line: 35
  was: "    steps = list(islice(descent(w, b, X, Y, learning_rate), num_iterations))"
  now: "    steps = list(islice(descent(w, b, X, Y, learning_rate), num_iterations + 1))"
  note: "one step too many"
- style: step_generator
  part: optimize
  line: 36
  was: "    costs = [step[0] for step in steps]"
  now: "    costs = [step[0] for step in steps[1:]]"
  note: "first cost dropped"
- style: step_generator
  part: optimize
  line: 37
  was: "    _, w_final, b_final = steps[-1]"
  now: "    _, w_final, b_final = steps[0]"
  note: "first step for last"
- style: step_generator
  part: optimize
  line: 38
  was: "    return {\"w\": w_final, \"b\": b_final}, costs"
  now: "    return {\"w\": w_final, \"b\": b}, costs"
  note: "returns the starting bias"
- style: step_generator
  part: predict
  line: 42
  was: "    probs = sigmoid(w.T @ X + b)"
  now: "    probs = w.T @ X + b"
  note: "thresholds the score"
- style: step_generator
  part: predict
  line: 43
  was: "    return np.greater(probs, threshold).astype(int)"
  now: "    return np.greater(probs, 0.5).astype(int)"
  note: "threshold ignored"
- style: step_generator
  part: predict
  line: 43
  was: "    return np.greater(probs, threshold).astype(int)"
  now: "    return np.greater_equal(probs, threshold).astype(int)"
  note: "tie gives 1"
- style: feature_by_feature
  part: initialize
  line: 11
  was: "    for _ in range(n):"
  now: "    for _ in range(n - 1):"
  note: "one weight short"
- style: feature_by_feature
  part: initialize
  line: 12
  was: "        weights.append([0.0])"
  now: "        weights.append(0.0)"
  note: "flat list"
- style: feature_by_feature
  part: propagate
  line: 19
  was: "    scores = np.ones(X.shape[1]) * b"
  now: "    scores = np.zeros(X.shape[1]) * b"
  note: "bias multiplied away"
- style: feature_by_feature
  part: propagate
  line: 20
  was: "    for j in range(len(X)):"
  now: "    for j in range(1, len(X)):"
  note: "skips the first feature"
- style: feature_by_feature
  part: propagate
  line: 21
  was: "        scores = scores + w[j][0] * X[j]"
  now: "        scores = w[j][0] * X[j]"
  note: "does not accumulate"
- style: feature_by_feature
  part: propagate
  line: 26
  was: "    num_features, num_samples = X.shape"
  now: "    num_samples, num_features = X.shape"
  note: "shape unpacked backwards"
- style: feature_by_feature
  part: propagate
  line: 30
  was: "    cost_ones = np.dot(labels, np.log(guess))"
  now: "    cost_ones = np.dot(labels, np.log10(guess))"
  note: "wrong base"
- style: feature_by_feature
  part: propagate
  line: 31
  was: "    cost_zeros = np.dot(1 - labels, np.log(1 - guess))"
  now: "    cost_zeros = np.dot(1 - labels, 1 - np.log(guess))"
  note: "one minus the log"
- style: feature_by_feature
  part: propagate
  line: 32
  was: "    cost = -(cost_ones + cost_zeros) / num_samples"
  now: "    cost = (-cost_ones + cost_zeros) / num_samples"
  note: "minus on one term only"
- style: feature_by_feature
  part: propagate
  line: 37
  was: "        dw[j][0] = np.dot(wrong_by, X[j]) / num_samples"
  now: "        dw[j][0] = np.dot(wrong_by, X[j]) / num_features"
  note: "wrong count"
- style: feature_by_feature
  part: propagate
  line: 37
  was: "        dw[j][0] = np.dot(wrong_by, X[j]) / num_samples"
  now: "        dw[0][j] = np.dot(wrong_by, X[j]) / num_samples"
  note: "indices swapped"
- style: feature_by_feature
  part: propagate
  line: 38
  was: "    db = sum(wrong_by) / num_samples"
  now: "    db = sum(abs(wrong_by)) / num_samples"
  note: "absolute errors"
- style: feature_by_feature
  part: optimize
  line: 47
  was: "    new_w = np.array(w, dtype=float)"
  now: "    new_w = np.asarray(w, dtype=float)"
  note: "no copy"
- style: feature_by_feature
  part: optimize
  line: 48
  was: "    new_b = b"
  now: "    new_b = 0"
  note: "ignores the starting bias"
- style: feature_by_feature
  part: optimize
  line: 51
  was: "    while count < num_iterations:"
  now: "    while count <= num_iterations:"
  note: "one step too many"
- style: feature_by_feature
  part: optimize
  line: 52
  was: "        result = propagate(new_w, new_b, X, Y)"
  now: "        result = propagate(w, new_b, X, Y)"
  note: "stale weights"
- style: feature_by_feature
  part: optimize
  line: 56
  was: "            new_w[j] -= learning_rate * grads[\"dw\"][j]"
  now: "            new_w[j] -= learning_rate * grads[\"dw\"][0]"
  note: "same slope for every weight"
- style: feature_by_feature
  part: optimize
  line: 57
  was: "        new_b -= learning_rate * grads[\"db\"]"
  now: "        new_b = - learning_rate * grads[\"db\"]"
  note: "operator typed backwards"
- style: feature_by_feature
  part: predict
  line: 66
  was: "        if sigmoid(score) > threshold:"
  now: "        if score > threshold:"
  note: "no sigmoid"
- style: feature_by_feature
  part: predict
  line: 70
  was: "    return np.array([answers])"
  now: "    return np.array(answers)"
  note: "rank-1 result"
- style: torch_habits
  part: propagate
  line: 11
  was: "    return np.matmul(weight.transpose(), inputs) + bias"
  now: "    return np.matmul(weight.transpose(), inputs)"
  note: "bias forgotten"
- style: torch_habits
  part: propagate
  line: 16
  was: "    softplus = np.logaddexp(0, logits)"
  now: "    softplus = np.logaddexp(1, logits)"
  note: "1 for log 1"
- style: torch_habits
  part: propagate
  line: 16
  was: "    softplus = np.logaddexp(0, logits)"
  now: "    softplus = np.logaddexp(0, -logits)"
  note: "sign in the softplus"
- style: torch_habits
  part: propagate
  line: 17
  was: "    loss = np.mean(softplus - targets * logits)"
  now: "    loss = np.sum(softplus - targets * logits)"
  note: "total loss"
- style: torch_habits
  part: propagate
  line: 18
  was: "    grad_logits = (sigmoid(logits) - targets) / targets.shape[-1]"
  now: "    grad_logits = (logits - targets) / targets.shape[-1]"
  note: "sigmoid forgotten"
- style: torch_habits
  part: propagate
  line: 18
  was: "    grad_logits = (sigmoid(logits) - targets) / targets.shape[-1]"
  now: "    grad_logits = (sigmoid(logits) - targets) / targets.shape[0]"
  note: "wrong dimension"
- style: torch_habits
  part: optimize
  line: 25
  was: "        self.lr = lr"
  now: "        self.lr = 0.01"
  note: "rate hard-coded"
- style: torch_habits
  part: optimize
  line: 29
  was: "            self.params[name] = value - self.lr * grads[\"d\" + name]"
  now: "            self.params[name] = (value - self.lr) * grads[\"d\" + name]"
  note: "misplaced brackets"
- style: torch_habits
  part: optimize
  line: 29
  was: "            self.params[name] = value - self.lr * grads[\"d\" + name]"
  now: "            self.params[name] -= self.lr * grads[\"d\" + name]"
  note: "updates the caller's array"
- style: torch_habits
  part: initialize
  line: 33
  was: "    weight = np.full((n, 1), 0.0)"
  now: "    weight = np.random.randn(n, 1) * 0.01"
  note: "random start"
- style: torch_habits
  part: initialize
  line: 34
  was: "    bias = 0.0"
  now: "    bias = np.zeros((n, 1))"
  note: "bias as an array"
- style: torch_habits
  part: propagate
  line: 39
  was: "    logits = linear(X, w, b)"
  now: "    logits = sigmoid(linear(X, w, b))"
  note: "probabilities passed as logits"
- style: torch_habits
  part: propagate
  line: 41
  was: "    grad_weight = np.matmul(X, grad_logits.transpose())"
  now: "    grad_weight = np.matmul(grad_logits, X.transpose())"
  note: "gradient transposed"
- style: torch_habits
  part: propagate
  line: 42
  was: "    grad_bias = grad_logits.sum().item()"
  now: "    grad_bias = grad_logits.mean().item()"
  note: "averaged twice"
- style: torch_habits
  part: optimize
  line: 48
  was: "    optimizer = SGD(model, lr=learning_rate)"
  now: "    optimizer = SGD(model)"
  note: "rate not passed on"
- style: torch_habits
  part: optimize
  line: 51
  was: "        grads, loss = propagate(model[\"w\"], model[\"b\"], X, Y)"
  now: "        grads, loss = propagate(w, b, X, Y)"
  note: "always the starting point"
- style: torch_habits
  part: optimize
  line: 52
  was: "        optimizer.step(grads)"
  now: "        optimizer.step"
  note: "method never called"
- style: torch_habits
  part: optimize
  line: 53
  was: "        history += [loss]"
  now: "        history = [loss]"
  note: "keeps the last cost only"
- style: torch_habits
  part: predict
  line: 58
  was: "    probs = sigmoid(linear(X, w, b))"
  now: "    probs = sigmoid(linear(w, X, b))"
  note: "arguments swapped"
- style: torch_habits
  part: predict
  line: 59
  was: "    mask = probs > threshold"
  now: "    mask = np.round(probs) > threshold"
  note: "rounded before comparing"
- style: shape_checker
  part: initialize
  line: 11
  was: "    w = np.zeros(n).reshape(-1, 1)"
  now: "    w = np.zeros(n).reshape(1, -1)"
  note: "row for column"
- style: shape_checker
  part: initialize
  line: 12
  was: "    b = 0.0"
  now: "    b = 1.0"
  note: "bias starts at 1"
- style: shape_checker
  part: propagate
  line: 18
  was: "    if X.shape[0] != w.shape[0]:"
  now: "    if X.shape[1] != w.shape[0]:"
  note: "guard checks the wrong axis"
- style: shape_checker
  part: propagate
  line: 20
  was: "    Z = X.T.dot(w).T + b  # (1, m)"
  now: "    Z = X.T.dot(w).T - b  # (1, m)"
  note: "bias subtracted"
- style: shape_checker
  part: propagate
  line: 20
  was: "    Z = X.T.dot(w).T + b  # (1, m)"
  now: "    Z = X.T.dot(w) + b  # (1, m)"
  note: "not transposed back"
- style: shape_checker
  part: propagate
  line: 25
  was: "    A_safe = np.clip(A, EPS, 1 - EPS)"
  now: "    A_safe = np.clip(A, EPS, EPS - 1)"
  note: "upper bound backwards"
- style: shape_checker
  part: propagate
  line: 26
  was: "    total = Y.dot(np.log(A_safe).T)  # (1, 1)"
  now: "    total = Y.T.dot(np.log(A_safe))  # (1, 1)"
  note: "outer product"
- style: shape_checker
  part: propagate
  line: 27
  was: "    total += (1 - Y).dot(np.log(1 - A_safe).T)"
  now: "    total -= (1 - Y).dot(np.log(1 - A_safe).T)"
  note: "second term subtracted"
- style: shape_checker
  part: propagate
  line: 27
  was: "    total += (1 - Y).dot(np.log(1 - A_safe).T)"
  now: "    total += (1 - Y).dot(np.log(A_safe).T)"
  note: "copied from the line above"
- style: shape_checker
  part: propagate
  line: 28
  was: "    return -total[0, 0] / Y.shape[1]"
  now: "    return total[0, 0] / Y.shape[1]"
  note: "minus forgotten"
- style: shape_checker
  part: propagate
  line: 32
  was: "    m = X.shape[1]"
  now: "    m = X.shape[0]"
  note: "features for samples"
- style: shape_checker
  part: propagate
  line: 40
  was: "    dZ = A - Y"
  now: "    dZ = (A - Y) * A * (1 - A)"
  note: "extra sigmoid derivative"
- style: shape_checker
  part: propagate
  line: 41
  was: "    dw = 1 / m * X.dot(dZ.T)"
  now: "    dw = 1 // m * X.dot(dZ.T)"
  note: "floor division"
- style: shape_checker
  part: propagate
  line: 42
  was: "    db = 1 / m * np.sum(dZ)"
  now: "    db = 1 / m * np.sum(dZ, axis=0)"
  note: "sum over the wrong axis"
- style: shape_checker
  part: optimize
  line: 49
  was: "    assert num_iterations >= 1"
  now: "    assert num_iterations > 1"
  note: "guard refuses one step"
- style: shape_checker
  part: optimize
  line: 51
  was: "    costs = np.empty(0)"
  now: "    costs = np.zeros(num_iterations)"
  note: "preallocated and then appended"
- style: shape_checker
  part: optimize
  line: 55
  was: "        costs = np.append(costs, cost)"
  now: "        np.append(costs, cost)"
  note: "result of append dropped"
- style: shape_checker
  part: optimize
  line: 57
  was: "        w -= learning_rate * dw"
  now: "        w -= learning_rate * db"
  note: "wrong gradient"
- style: shape_checker
  part: predict
  line: 66
  was: "    Y_pred = np.zeros_like(probs)"
  now: "    Y_pred = probs"
  note: "probabilities left in place of zeros"
- style: shape_checker
  part: predict
  line: 67
  was: "    Y_pred[probs > threshold] = 1"
  now: "    Y_pred[probs > threshold] == 1"
  note: "comparison for assignment"
- style: per_sample_table
  part: propagate
  line: 17
  was: "        return sigmoid(np.vdot(coef, x) + b)"
  now: "        return sigmoid(np.vdot(coef, x + b))"
  note: "bias inside the dot product"
- style: per_sample_table
  part: propagate
  line: 17
  was: "        return sigmoid(np.vdot(coef, x) + b)"
  now: "        return sigmoid(coef * x + b)"
  note: "elementwise product"
- style: per_sample_table
  part: propagate
  line: 23
  was: "    if label:"
  now: "    if p > 0.5:"
  note: "branches on the prediction"
- style: per_sample_table
  part: propagate
  line: 24
  was: "        return -math.log(p)"
  now: "        return -math.log2(p)"
  note: "bits for nats"
- style: per_sample_table
  part: propagate
  line: 25
  was: "    return -math.log(1 - p)"
  now: "    return math.log(1 - p)"
  note: "minus forgotten"
- style: per_sample_table
  part: initialize
  line: 29
  was: "    return np.tile(0.0, (n, 1)), 0.0"
  now: "    return np.tile(0.0, (n, n)), 0.0"
  note: "square weights"
- style: per_sample_table
  part: initialize
  line: 29
  was: "    return np.tile(0.0, (n, 1)), 0.0"
  now: "    return 0.0, np.tile(0.0, (n, 1))"
  note: "returned in the wrong order"
- style: per_sample_table
  part: propagate
  line: 35
  was: "    for x, label in zip(X.T, Y.flat, strict=True):"
  now: "    for x, label in zip(X.T, Y, strict=True):"
  note: "loops over the one row"
- style: per_sample_table
  part: propagate
  line: 37
  was: "        miss = p - label"
  now: "        miss = round(p) - label"
  note: "hard prediction in the error"
- style: per_sample_table
  part: propagate
  line: 38
  was: "        rows.append([sample_loss(p, label), miss, *(miss * x)])"
  now: "        rows.append([sample_loss(p, label), miss, *(p * x)])"
  note: "probability for error"
- style: per_sample_table
  part: propagate
  line: 41
  was: "    means = np.average(rows, axis=0)"
  now: "    means = np.average(rows, axis=1)"
  note: "wrong axis"
- style: per_sample_table
  part: propagate
  line: 42
  was: "    cost, db = means[:2]"
  now: "    db, cost = means[:2]"
  note: "unpacked backwards"
- style: per_sample_table
  part: propagate
  line: 43
  was: "    dw = np.expand_dims(means[2:], 1)"
  now: "    dw = np.expand_dims(means[1:], 1)"
  note: "slice off by one"
- style: per_sample_table
  part: optimize
  line: 48
  was: "    return value - rate * slope"
  now: "    return value - slope / rate"
  note: "divides by the rate"
- style: per_sample_table
  part: optimize
  line: 53
  was: "    for t in range(num_iterations):"
  now: "    for t in range(num_iterations - 1):"
  note: "one step short"
- style: per_sample_table
  part: optimize
  line: 55
  was: "        curve[t] = cost"
  now: "        curve[t - 1] = cost"
  note: "costs shifted by one"
- style: per_sample_table
  part: optimize
  line: 57
  was: "            downhill(w, slopes[\"dw\"], learning_rate),"
  now: "            downhill(slopes[\"dw\"], w, learning_rate),"
  note: "arguments swapped"
- style: per_sample_table
  part: optimize
  line: 58
  was: "            downhill(b, slopes[\"db\"], learning_rate),"
  now: "            downhill(b, slopes[\"dw\"], learning_rate),"
  note: "key copied from the line above"
- style: per_sample_table
  part: predict
  line: 64
  was: "    chances = np.apply_along_axis(neuron(w, b), 0, X)"
  now: "    chances = np.apply_along_axis(neuron(w, b), 1, X)"
  note: "applied along samples"
- style: per_sample_table
  part: predict
  line: 65
  was: "    return np.atleast_2d(chances > threshold)"
  now: "    return np.atleast_2d(chances > 1 - threshold)"
  note: "threshold mirrored"
