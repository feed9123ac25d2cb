# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is not for tuning the fault localiser.
- style: everything_a_column
  part: compute_cost
  line: 7
  was: "    return np.array(a, dtype=float).reshape(-1, 1)"
  now: "    return np.array(a, dtype=float).reshape(1, -1)"
  note: "a row instead of a column"
- style: everything_a_column
  part: hypothesis
  line: 11
  was: "    out = X.dot(col(theta))"
  now: "    out = X * col(theta).T"
  note: "elementwise product"
- style: everything_a_column
  part: hypothesis
  line: 12
  was: "    if theta.ndim == 1:"
  now: "    if theta.ndim == 2:"
  note: "wrong rank tested"
- style: everything_a_column
  part: hypothesis
  line: 13
  was: "        out = out[:, 0]"
  now: "        out = out[0]"
  note: "first row instead of first column"
- style: everything_a_column
  part: compute_cost
  line: 18
  was: "    Y = col(y)"
  now: "    Y = y"
  note: "y not made a column"
- style: everything_a_column
  part: compute_cost
  line: 19
  was: "    H = hypothesis(X, col(theta))"
  now: "    H = hypothesis(X, theta)"
  note: "theta not made a column"
- style: everything_a_column
  part: compute_cost
  line: 21
  was: "    sse = E.T.dot(E)"
  now: "    sse = E.dot(E.T)"
  note: "outer product"
- style: everything_a_column
  part: compute_cost
  line: 22
  was: "    return sse[0, 0] / (2 * Y.shape[0])"
  now: "    return sse[0, 0] / (2 * Y.shape[1])"
  note: "wrong dimension for m"
- style: everything_a_column
  part: compute_cost
  line: 22
  was: "    return sse[0, 0] / (2 * Y.shape[0])"
  now: "    return sse / (2 * Y.shape[0])"
  note: "returns a 1 by 1 array"
- style: everything_a_column
  part: feature_normalize
  line: 26
  was: "    mu = X.mean(0, keepdims=True)"
  now: "    mu = X.mean(1, keepdims=True)"
  note: "row means"
- style: everything_a_column
  part: feature_normalize
  line: 27
  was: "    sigma = X.std(0, keepdims=True)"
  now: "    sigma = X.var(0, keepdims=True)"
  note: "variance for deviation"
- style: everything_a_column
  part: feature_normalize
  line: 29
  was: "    return Z, mu[0], sigma[0]"
  now: "    return Z, mu, sigma[0]"
  note: "mu left as a row"
- style: everything_a_column
  part: gradient_descent
  line: 34
  was: "    W = col(theta)"
  now: "    W = col(np.zeros(X.shape[1]))"
  note: "ignores the starting weights"
- style: everything_a_column
  part: gradient_descent
  line: 38
  was: "        E = hypothesis(X, W) - Y"
  now: "        E = hypothesis(X, W) - y"
  note: "the raw y is used"
- style: everything_a_column
  part: gradient_descent
  line: 39
  was: "        dW = X.T.dot(E) / m"
  now: "        dW = X.T.dot(E)"
  note: "gradient not averaged"
- style: everything_a_column
  part: gradient_descent
  line: 40
  was: "        W = W - alpha * dW"
  now: "        W = col(theta) - alpha * dW"
  note: "always steps from the start"
- style: everything_a_column
  part: gradient_descent
  line: 42
  was: "    return W.reshape(theta.shape), costs[:, 0]"
  now: "    return W, costs[:, 0]"
  note: "shape not restored"
- style: everything_a_column
  part: gradient_descent
  line: 42
  was: "    return W.reshape(theta.shape), costs[:, 0]"
  now: "    return W.reshape(theta.shape), costs"
  note: "history is a column"
- style: everything_a_column
  part: normal_equation
  line: 46
  was: "    W = np.linalg.inv(X.T.dot(X)).dot(X.T).dot(col(y))"
  now: "    W = (1 / X.T.dot(X)).dot(X.T).dot(col(y))"
  note: "reciprocal for inverse"
- style: everything_a_column
  part: normal_equation
  line: 48
  was: "        return W[:, 0]"
  now: "        return W.T"
  note: "transpose does not flatten"
- style: econometrics_ols
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return np.matmul(theta, X)"
  note: "operands swapped"
- style: econometrics_ols
  part: hypothesis
  line: 7
  was: "    return np.matmul(X, theta)"
  now: "    return np.multiply(X, theta)"
  note: "elementwise product"
- style: econometrics_ols
  part: compute_cost
  line: 12
  was: "    observed = y.flatten()"
  now: "    observed = y.copy()"
  note: "column y not flattened"
- style: econometrics_ols
  part: compute_cost
  line: 13
  was: "    fitted = hypothesis(X, beta).flatten()"
  now: "    fitted = hypothesis(X, beta).flatten"
  note: "method not called"
- style: econometrics_ols
  part: gradient_descent
  line: 14
  was: "    return observed - fitted"
  now: "    return fitted - observed"
  note: "residual sign reversed"
- style: econometrics_ols
  part: compute_cost
  line: 18
  was: "    N, _ = X.shape"
  now: "    _, N = X.shape"
  note: "shape unpacked backwards"
- style: econometrics_ols
  part: compute_cost
  line: 20
  was: "    SSR = np.inner(u, u)"
  now: "    SSR = np.sum(u) ** 2"
  note: "square of the sum"
- style: econometrics_ols
  part: compute_cost
  line: 21
  was: "    return 0.5 * SSR / N"
  now: "    return 0.5 * SSR / (N - X.shape[1])"
  note: "degrees of freedom correction"
- style: econometrics_ols
  part: feature_normalize
  line: 26
  was: "    xbar = X.sum(axis=0) / N"
  now: "    xbar = X.sum() / N"
  note: "axis left out"
- style: econometrics_ols
  part: feature_normalize
  line: 28
  was: "    variance = (demeaned**2).sum(axis=0) / N"
  now: "    variance = (demeaned**2).sum(axis=0) / (N - 1)"
  note: "sample variance"
- style: econometrics_ols
  part: feature_normalize
  line: 28
  was: "    variance = (demeaned**2).sum(axis=0) / N"
  now: "    variance = (X**2).sum(axis=0) / N"
  note: "squares not centred"
- style: econometrics_ols
  part: feature_normalize
  line: 30
  was: "    return demeaned / sd, xbar, sd"
  now: "    return demeaned / variance, xbar, sd"
  note: "divides by the variance"
- style: econometrics_ols
  part: gradient_descent
  line: 35
  was: "    beta = theta.flatten().astype(float)"
  now: "    beta = theta.ravel()"
  note: "a view of the caller's theta is updated"
- style: econometrics_ols
  part: gradient_descent
  line: 37
  was: "    for _ in range(num_iters):"
  now: "    for _ in range(1, num_iters):"
  note: "one step short"
- style: econometrics_ols
  part: gradient_descent
  line: 38
  was: "        u = residuals(X, y, beta)"
  now: "        u = residuals(X, y, theta)"
  note: "stale weights"
- style: econometrics_ols
  part: gradient_descent
  line: 40
  was: "        beta += alpha * score"
  now: "        beta -= alpha * score"
  note: "goes uphill"
- style: econometrics_ols
  part: gradient_descent
  line: 41
  was: "        path.append(compute_cost(X, y, beta))"
  now: "        path.append(0.5 * np.mean(u**2))"
  note: "cost before the step"
- style: econometrics_ols
  part: normal_equation
  line: 46
  was: "    XtX = np.matmul(X.T, X)"
  now: "    XtX = np.matmul(X, X.T)"
  note: "transpose on the wrong side"
- style: econometrics_ols
  part: normal_equation
  line: 47
  was: "    Xty = np.matmul(X.T, y)"
  now: "    Xty = np.matmul(X, y)"
  note: "transpose missing"
- style: econometrics_ols
  part: normal_equation
  line: 48
  was: "    return np.matmul(inv(XtX), Xty)"
  now: "    return np.matmul(XtX, Xty)"
  note: "inverse missing"
- style: while_counter
  part: hypothesis
  line: 8
  was: "    row = 0"
  now: "    row = 1"
  note: "counts from one"
- style: while_counter
  part: hypothesis
  line: 9
  was: "    while row < len(X):"
  now: "    while row <= len(X):"
  note: "runs past the end"
- style: while_counter
  part: hypothesis
  line: 10
  was: "        answers.append(np.dot(X[row], theta))"
  now: "        answers.append(np.dot(X[0], theta))"
  note: "always the first example"
- style: while_counter
  part: compute_cost
  line: 18
  was: "    truth = np.ravel(y)"
  now: "    truth = np.array(y)"
  note: "y keeps its shape"
- style: while_counter
  part: compute_cost
  line: 19
  was: "    wrong_by = guess - truth"
  now: "    wrong_by = guess + truth"
  note: "plus for minus"
- style: while_counter
  part: compute_cost
  line: 20
  was: "    total = np.sum(wrong_by * wrong_by)"
  now: "    total = np.sum(wrong_by * 2)"
  note: "doubled instead of squared"
- style: while_counter
  part: compute_cost
  line: 21
  was: "    return total / len(truth) / 2"
  now: "    return total / len(truth) * 2"
  note: "times two instead of half"
- style: while_counter
  part: feature_normalize
  line: 25
  was: "    how_many = X.shape[1]"
  now: "    how_many = X.shape[0]"
  note: "counts rows"
- style: while_counter
  part: feature_normalize
  line: 26
  was: "    result = np.zeros(X.shape)"
  now: "    result = np.zeros_like(X)"
  note: "integer result for integer X"
- style: while_counter
  part: feature_normalize
  line: 30
  was: "    while c < how_many:"
  now: "    while c < how_many - 1:"
  note: "last column skipped"
- style: while_counter
  part: feature_normalize
  line: 31
  was: "        values = X[:, c]"
  now: "        values = X[c]"
  note: "takes a row"
- style: while_counter
  part: feature_normalize
  line: 33
  was: "        spreads[c] = math.sqrt(np.mean((values - means[c]) ** 2))"
  now: "        spreads[c] = math.sqrt(np.sum((values - means[c]) ** 2))"
  note: "not divided by m"
- style: while_counter
  part: feature_normalize
  line: 34
  was: "        result[:, c] = (values - means[c]) / spreads[c]"
  now: "        result[:, c] = values - means[c] / spreads[c]"
  note: "brackets missing"
- style: while_counter
  part: gradient_descent
  line: 42
  was: "    history = np.zeros(num_iters)"
  now: "    history = np.zeros(num_iters + 1)"
  note: "history too long"
- style: while_counter
  part: gradient_descent
  line: 46
  was: "        slope = np.dot(wrong_by, X) / len(truth)"
  now: "        slope = np.dot(wrong_by, X) / len(current)"
  note: "divides by n"
- style: while_counter
  part: gradient_descent
  line: 47
  was: "        current = current - alpha * slope"
  now: "        current = current - slope"
  note: "learning rate left out"
- style: while_counter
  part: gradient_descent
  line: 48
  was: "        history[done] = compute_cost(X, y, current)"
  now: "        history[done - 1] = compute_cost(X, y, current)"
  note: "history index off by one"
- style: while_counter
  part: gradient_descent
  line: 49
  was: "        done += 1"
  now: "        done = +1"
  note: "counter stuck at one, never ends"
- style: while_counter
  part: normal_equation
  line: 56
  was: "    right = np.dot(flipped, y)"
  now: "    right = flipped * y"
  note: "elementwise product"
- style: while_counter
  part: normal_equation
  line: 57
  was: "    return np.linalg.solve(left, right)"
  now: "    return np.linalg.solve(right, left)"
  note: "arguments swapped"
- style: sklearn_mimic
  part: feature_normalize
  line: 8
  was: "        self.mean_ = np.mean(X, axis=0)"
  now: "        self.mean_ = np.median(X, axis=0)"
  note: "median for mean"
- style: sklearn_mimic
  part: feature_normalize
  line: 9
  was: "        self.scale_ = np.std(X, axis=0)"
  now: "        self.scale_ = np.std(X, axis=0, ddof=1)"
  note: "sample deviation"
- style: sklearn_mimic
  part: feature_normalize
  line: 9
  was: "        self.scale_ = np.std(X, axis=0)"
  now: "        self.scale_ = np.std(X)"
  note: "one deviation for the whole table"
- style: sklearn_mimic
  part: feature_normalize
  line: 10
  was: "        return self"
  now: "        return"
  note: "fit returns nothing"
- style: sklearn_mimic
  part: feature_normalize
  line: 13
  was: "        X = np.array(X, dtype=np.float64)"
  now: "        X = np.asarray(X, dtype=np.float64)"
  note: "no copy, so the input is changed"
- style: sklearn_mimic
  part: feature_normalize
  line: 15
  was: "        X /= self.scale_"
  now: "        X *= self.scale_"
  note: "multiplies by the scale"
- style: sklearn_mimic
  part: compute_cost
  line: 20
  was: "    y_true = y_true.reshape(-1)"
  now: "    y_true.reshape(-1)"
  note: "reshape result dropped"
- style: sklearn_mimic
  part: compute_cost
  line: 21
  was: "    y_pred = y_pred.reshape(-1)"
  now: "    y_pred = y_true.reshape(-1)"
  note: "copy and paste name"
- style: sklearn_mimic
  part: compute_cost
  line: 22
  was: "    return np.average((y_true - y_pred) ** 2)"
  now: "    return np.average(y_true - y_pred**2)"
  note: "only the prediction is squared"
- style: sklearn_mimic
  part: hypothesis
  line: 26
  was: "    return X @ theta"
  now: "    return X @ theta + theta[0]"
  note: "intercept added twice"
- style: sklearn_mimic
  part: hypothesis
  line: 26
  was: "    return X @ theta"
  now: "    return X @ theta.ravel()"
  note: "column shape lost"
- style: sklearn_mimic
  part: compute_cost
  line: 31
  was: "    return mean_squared_error(y, y_pred) / 2"
  now: "    return mean_squared_error(y, y_pred)"
  note: "half missing"
- style: sklearn_mimic
  part: feature_normalize
  line: 36
  was: "    return scaler.transform(X), scaler.mean_, scaler.scale_"
  now: "    return scaler.transform(X), scaler.scale_, scaler.mean_"
  note: "results in the wrong order"
- style: sklearn_mimic
  part: gradient_descent
  line: 40
  was: "    n_samples = X.shape[0]"
  now: "    n_samples = X.size"
  note: "counts every entry"
- style: sklearn_mimic
  part: gradient_descent
  line: 42
  was: "    grad = X.T @ (y_pred - y.reshape(y_pred.shape))"
  now: "    grad = X.T @ (y_pred - y)"
  note: "shapes not matched"
- style: sklearn_mimic
  part: gradient_descent
  line: 43
  was: "    return coef - eta * grad / n_samples"
  now: "    return coef - eta * 2 * grad / n_samples"
  note: "gradient of the full MSE"
- style: sklearn_mimic
  part: gradient_descent
  line: 50
  was: "        coef = partial_fit(X, y, coef, eta=alpha)"
  now: "        coef = partial_fit(X, y, coef, eta=0.01)"
  note: "rate hard-coded"
- style: sklearn_mimic
  part: gradient_descent
  line: 51
  was: "        loss_curve.append(compute_cost(X, y, coef))"
  now: "        loss_curve.append(mean_squared_error(y, X @ coef))"
  note: "records the MSE"
- style: sklearn_mimic
  part: gradient_descent
  line: 52
  was: "    return coef, np.array(loss_curve)"
  now: "    return theta, np.array(loss_curve)"
  note: "returns the starting weights"
- style: sklearn_mimic
  part: normal_equation
  line: 56
  was: "    return np.linalg.pinv(X.T @ X) @ X.T @ y"
  now: "    return np.linalg.pinv(X.T @ X) * X.T @ y"
  note: "star for at"
- style: qr_and_residual
  part: hypothesis
  line: 8
  was: "    return np.tensordot(X, theta, axes=1)"
  now: "    return np.tensordot(X, theta, axes=0)"
  note: "outer product"
- style: qr_and_residual
  part: compute_cost
  line: 13
  was: "    r = hypothesis(X, theta).ravel() - y.ravel()"
  now: "    r = hypothesis(X, theta) - y.ravel()"
  note: "prediction not flattened"
- style: qr_and_residual
  part: compute_cost
  line: 14
  was: "    return la.norm(r) ** 2 / (2 * r.size)"
  now: "    return la.norm(r) / (2 * r.size)"
  note: "norm not squared"
- style: qr_and_residual
  part: compute_cost
  line: 14
  was: "    return la.norm(r) ** 2 / (2 * r.size)"
  now: "    return la.norm(r) ** 2 / 2 * r.size"
  note: "brackets missing"
- style: qr_and_residual
  part: compute_cost
  line: 14
  was: "    return la.norm(r) ** 2 / (2 * r.size)"
  now: "    return la.norm(r, 1) ** 2 / (2 * r.size)"
  note: "wrong norm"
- style: qr_and_residual
  part: feature_normalize
  line: 19
  was: "    mu = np.ones(m) @ X / m"
  now: "    mu = np.zeros(m) @ X / m"
  note: "zeros for ones"
- style: qr_and_residual
  part: feature_normalize
  line: 20
  was: "    C = X - mu"
  now: "    C = mu - X"
  note: "reversed difference"
- style: qr_and_residual
  part: feature_normalize
  line: 21
  was: "    sigma = la.norm(C, axis=0) / np.sqrt(m)"
  now: "    sigma = la.norm(C, axis=0) / m"
  note: "root of m missing"
- style: qr_and_residual
  part: feature_normalize
  line: 21
  was: "    sigma = la.norm(C, axis=0) / np.sqrt(m)"
  now: "    sigma = la.norm(X, axis=0) / np.sqrt(m)"
  note: "uncentred norm"
- style: qr_and_residual
  part: feature_normalize
  line: 22
  was: "    return C @ np.diag(1 / sigma), mu, sigma"
  now: "    return C @ np.diag(sigma), mu, sigma"
  note: "scales up instead of down"
- style: qr_and_residual
  part: gradient_descent
  line: 26
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "m is the number of features"
- style: qr_and_residual
  part: gradient_descent
  line: 29
  was: "    r = X @ x - b  # the residual is reused for both the cost and the next step"
  now: "    r = b - X @ x  # the residual is reused for both the cost and the next step"
  note: "first residual has the wrong sign"
- style: qr_and_residual
  part: gradient_descent
  line: 30
  was: "    J = np.empty(num_iters)"
  now: "    J = np.empty(num_iters, dtype=int)"
  note: "integer history"
- style: qr_and_residual
  part: gradient_descent
  line: 32
  was: "        x = x - (alpha / m) * (X.T @ r)"
  now: "        x -= (alpha / m) * (X.T @ r)"
  note: "in place on a view of theta"
- style: qr_and_residual
  part: gradient_descent
  line: 33
  was: "        r = X @ x - b"
  now: "        r += X @ x - b"
  note: "residual accumulates"
- style: qr_and_residual
  part: gradient_descent
  line: 34
  was: "        J[k] = r @ r / (2 * m)"
  now: "        J[k] = r @ r / m"
  note: "half missing from the history"
- style: qr_and_residual
  part: normal_equation
  line: 40
  was: "    x = np.zeros(c.shape)"
  now: "    x = np.zeros(n)"
  note: "always rank-1"
- style: qr_and_residual
  part: normal_equation
  line: 41
  was: "    for i in range(n - 1, -1, -1):"
  now: "    for i in range(n - 1, 0, -1):"
  note: "stops before row 0"
- style: qr_and_residual
  part: normal_equation
  line: 42
  was: "        known = R[i, i + 1 :] @ x[i + 1 :]"
  now: "        known = R[i + 1 :, i] @ x[i + 1 :]"
  note: "column instead of row"
- style: qr_and_residual
  part: normal_equation
  line: 43
  was: "        x[i] = (c[i] - known) / R[i, i]"
  now: "        x[i] = (c[i] + known) / R[i, i]"
  note: "wrong sign"
- style: notebook_cells
  part: hypothesis
  line: 14
  was: "    preds = np.dot(X, theta)"
  now: "    preds = np.dot(X.T, theta)"
  note: "needless transpose"
- style: notebook_cells
  part: hypothesis
  line: 14
  was: "    preds = np.dot(X, theta)"
  now: "    preds = np.sum(X * theta, axis=1)"
  note: "only works for rank-1 theta"
- style: notebook_cells
  part: hypothesis
  line: 16
  was: "    return preds"
  now: "    print(preds)"
  note: "prints instead of returning"
- style: notebook_cells
  part: compute_cost
  line: 21
  was: "    m = len(y)"
  now: "    m = len(theta)"
  note: "wrong length"
- style: notebook_cells
  part: compute_cost
  line: 22
  was: "    preds = hypothesis(X, theta)"
  now: "    preds = hypothesis(theta, X)"
  note: "arguments swapped"
- style: notebook_cells
  part: compute_cost
  line: 24
  was: "    diff = preds.reshape(m) - y.reshape(m)"
  now: "    diff = preds.reshape(m) - y.reshape(m, 1)"
  note: "broadcasts to a table"
- style: notebook_cells
  part: compute_cost
  line: 26
  was: "    sq = np.power(diff, 2)"
  now: "    sq = np.power(2, diff)"
  note: "base and exponent swapped"
- style: notebook_cells
  part: compute_cost
  line: 27
  was: "    return 1 / (2 * m) * np.sum(sq)"
  now: "    return 1 / (2 * m) * np.mean(sq)"
  note: "divides by m twice"
- style: notebook_cells
  part: feature_normalize
  line: 32
  was: "    X2 = X.astype(float)"
  now: "    X2 = X.copy()"
  note: "stays integer"
- style: notebook_cells
  part: feature_normalize
  line: 33
  was: "    mu = np.mean(X2, 0)"
  now: "    mu = np.mean(X2)"
  note: "grand mean"
- style: notebook_cells
  part: feature_normalize
  line: 35
  was: "    sigma = np.std(X2, 0)"
  now: "    sigma = np.std(X2, 1)"
  note: "wrong axis"
- style: notebook_cells
  part: feature_normalize
  line: 38
  was: "    return X2, mu, sigma"
  now: "    return X, mu, sigma"
  note: "returns the raw data"
- style: notebook_cells
  part: gradient_descent
  line: 44
  was: "    if theta.ndim == 2:"
  now: "    if y.ndim == 2:"
  note: "tests the wrong array"
- style: notebook_cells
  part: gradient_descent
  line: 45
  was: "        y2 = y.reshape(m, 1)"
  now: "        y2 = y.reshape(1, m)"
  note: "row for column"
- style: notebook_cells
  part: gradient_descent
  line: 50
  was: "    J_history = np.array([])"
  now: "    J_history = np.array([0])"
  note: "history starts with a zero"
- style: notebook_cells
  part: gradient_descent
  line: 53
  was: "        grad = 1 / m * np.dot(X.T, diff)"
  now: "        grad = 1 // m * np.dot(X.T, diff)"
  note: "floor division"
- style: notebook_cells
  part: gradient_descent
  line: 53
  was: "        grad = 1 / m * np.dot(X.T, diff)"
  now: "        grad = 1 / m * np.sum(diff)"
  note: "features left out of the gradient"
- style: notebook_cells
  part: gradient_descent
  line: 55
  was: "        J_history = np.append(J_history, compute_cost(X, y, theta_new))"
  now: "        np.append(J_history, compute_cost(X, y, theta_new))"
  note: "append result dropped"
- style: notebook_cells
  part: normal_equation
  line: 62
  was: "    part1 = np.linalg.inv(np.dot(X.T, X))"
  now: "    part1 = np.linalg.det(np.dot(X.T, X))"
  note: "determinant for inverse"
- style: notebook_cells
  part: normal_equation
  line: 64
  was: "    theta = np.dot(part2, y)"
  now: "    theta = np.dot(part1, y)"
  note: "wrong intermediate"
- style: zip_and_sum
  part: hypothesis
  line: 9
  was: "    return [float(value) for value in vector.flat]"
  now: "    return [int(value) for value in vector.flat]"
  note: "truncates the values"
- style: zip_and_sum
  part: hypothesis
  line: 13
  was: "    return sum(a * b for a, b in zip(first, second, strict=True))"
  now: "    return sum(a + b for a, b in zip(first, second, strict=True))"
  note: "adds instead of multiplying"
- style: zip_and_sum
  part: hypothesis
  line: 18
  was: "    return result[:, None] if model.ndim == 2 else result"
  now: "    return result[None, :] if model.ndim == 2 else result"
  note: "row for column"
- style: zip_and_sum
  part: hypothesis
  line: 23
  was: "    predictions = [dot(example, weights) for example in X.tolist()]"
  now: "    predictions = [dot(example[1:], weights[1:]) for example in X.tolist()]"
  note: "intercept dropped"
- style: zip_and_sum
  part: hypothesis
  line: 24
  was: "    return shaped_like(predictions, theta)"
  now: "    return shaped_like(predictions, X)"
  note: "shape taken from X"
- style: zip_and_sum
  part: compute_cost
  line: 28
  was: "    errors = (X @ theta).flatten() - y.flatten()"
  now: "    errors = (X @ theta).flatten() - y"
  note: "column y broadcasts"
- style: zip_and_sum
  part: compute_cost
  line: 29
  was: "    return float(np.square(errors).mean() / 2)"
  now: "    return float(np.abs(errors).mean() / 2)"
  note: "absolute error"
- style: zip_and_sum
  part: compute_cost
  line: 29
  was: "    return float(np.square(errors).mean() / 2)"
  now: "    return float(np.square(errors).sum() / 2)"
  note: "not averaged"
- style: zip_and_sum
  part: feature_normalize
  line: 33
  was: "    columns = X.T.tolist()"
  now: "    columns = X.tolist()"
  note: "rows taken for columns"
- style: zip_and_sum
  part: feature_normalize
  line: 35
  was: "    sigma = [pstdev(column) for column in columns]"
  now: "    sigma = [max(column) - min(column) for column in columns]"
  note: "range for deviation"
- style: zip_and_sum
  part: feature_normalize
  line: 37
  was: "    for column, centre, spread in zip(columns, mu, sigma, strict=True):"
  now: "    for column, spread, centre in zip(columns, mu, sigma, strict=True):"
  note: "loop names swapped"
- style: zip_and_sum
  part: feature_normalize
  line: 39
  was: "    return np.array(scaled).T, np.array(mu), np.array(sigma)"
  now: "    return np.array(scaled), np.array(mu), np.array(sigma)"
  note: "not transposed back"
- style: zip_and_sum
  part: gradient_descent
  line: 46
  was: "    for _ in range(num_iters):"
  now: "    for _ in range(num_iters + 1):"
  note: "an extra step"
- style: zip_and_sum
  part: gradient_descent
  line: 47
  was: "        errors = [dot(x, weights) - t for x, t in zip(examples, targets, strict=True)]"
  now: "        errors = [t - dot(x, weights) for x, t in zip(examples, targets, strict=True)]"
  note: "error sign reversed"
- style: zip_and_sum
  part: gradient_descent
  line: 48
  was: "        slopes = [dot(errors, column) / len(targets) for column in columns]"
  now: "        slopes = [dot(errors, column) / len(columns) for column in columns]"
  note: "divides by n"
- style: zip_and_sum
  part: gradient_descent
  line: 49
  was: "        weights = [w - alpha * s for w, s in zip(weights, slopes, strict=True)]"
  now: "        weights = [(w - alpha) * s for w, s in zip(weights, slopes, strict=True)]"
  note: "misplaced brackets"
- style: zip_and_sum
  part: gradient_descent
  line: 50
  was: "        costs.append(compute_cost(X, y, np.array(weights)))"
  now: "        costs.insert(0, compute_cost(X, y, np.array(weights)))"
  note: "history reversed"
- style: zip_and_sum
  part: gradient_descent
  line: 51
  was: "    return shaped_like(weights, theta), np.array(costs)"
  now: "    return shaped_like(weights, y), np.array(costs)"
  note: "shape follows y"
- style: zip_and_sum
  part: normal_equation
  line: 56
  was: "    lhs = [[dot(a, b) for b in columns] for a in columns]"
  now: "    lhs = [[dot(a, a) for b in columns] for a in columns]"
  note: "same column twice"
- style: zip_and_sum
  part: normal_equation
  line: 57
  was: "    rhs = [dot(a, to_list(y)) for a in columns]"
  now: "    rhs = [dot(a, to_list(y)) for a in columns[1:]]"
  note: "first column skipped"
- style: deep_learning_course
  part: gradient_descent
  line: 7
  was: "    return {\"W\": theta.reshape(1, -1).astype(np.float64)}"
  now: "    return {\"W\": theta.reshape(1, -1).astype(np.int64)}"
  note: "weights truncated"
- style: deep_learning_course
  part: compute_cost
  line: 12
  was: "    m = A.shape[1]"
  now: "    m = A.shape[0]"
  note: "examples are in columns here"
- style: deep_learning_course
  part: compute_cost
  line: 14
  was: "    dZ = Z - Y"
  now: "    dZ = Z - Y.T"
  note: "broadcasts to a table"
- style: deep_learning_course
  part: compute_cost
  line: 15
  was: "    cost = (1.0 / (2 * m)) * np.sum(dZ**2)"
  now: "    cost = (1.0 / 2 * m) * np.sum(dZ**2)"
  note: "brackets missing"
- style: deep_learning_course
  part: compute_cost
  line: 15
  was: "    cost = (1.0 / (2 * m)) * np.sum(dZ**2)"
  now: "    cost = (1.0 / (2 * m)) * np.sum(Z**2)"
  note: "squares the predictions"
- style: deep_learning_course
  part: gradient_descent
  line: 16
  was: "    grads = {\"dW\": (1.0 / m) * np.dot(dZ, A.T)}"
  now: "    grads = {\"dW\": (1.0 / m) * np.dot(Z, A.T)}"
  note: "predictions for errors"
- style: deep_learning_course
  part: gradient_descent
  line: 16
  was: "    grads = {\"dW\": (1.0 / m) * np.dot(dZ, A.T)}"
  now: "    grads = {\"dW\": (1.0 / (2 * m)) * np.dot(dZ, A.T)}"
  note: "half kept in the gradient"
- style: deep_learning_course
  part: gradient_descent
  line: 21
  was: "    parameters[\"W\"] = parameters[\"W\"] - learning_rate * grads[\"dW\"]"
  now: "    parameters[\"W\"] = parameters[\"W\"] + learning_rate * grads[\"dW\"]"
  note: "ascent"
- style: deep_learning_course
  part: hypothesis
  line: 27
  was: "    Z = np.dot(theta.T, X.T)"
  now: "    Z = np.dot(theta, X.T)"
  note: "column theta not transposed"
- style: deep_learning_course
  part: hypothesis
  line: 28
  was: "    return Z.T"
  now: "    return Z"
  note: "left as a row"
- style: deep_learning_course
  part: compute_cost
  line: 34
  was: "    _, cost = propagate(theta.reshape(1, -1), X.T, y.reshape(1, -1))"
  now: "    cost, _ = propagate(theta.reshape(1, -1), X.T, y.reshape(1, -1))"
  note: "unpacked in the wrong order"
- style: deep_learning_course
  part: compute_cost
  line: 34
  was: "    _, cost = propagate(theta.reshape(1, -1), X.T, y.reshape(1, -1))"
  now: "    _, cost = propagate(theta.reshape(1, -1), X.T, y)"
  note: "y not made a row"
- style: deep_learning_course
  part: feature_normalize
  line: 42
  was: "    mu = np.mean(A, axis=1, keepdims=True)"
  now: "    mu = np.mean(A, axis=1)"
  note: "keepdims missing"
- style: deep_learning_course
  part: feature_normalize
  line: 43
  was: "    var = np.mean((A - mu) ** 2, axis=1, keepdims=True)"
  now: "    var = np.mean(A**2 - mu, axis=1, keepdims=True)"
  note: "wrong variance formula"
- style: deep_learning_course
  part: feature_normalize
  line: 45
  was: "    return A_norm.T, mu[:, 0], np.sqrt(var)[:, 0]"
  now: "    return A_norm.T, mu[:, 0], var[:, 0]"
  note: "returns the variance"
- style: deep_learning_course
  part: gradient_descent
  line: 51
  was: "    A, Y = X.T, y.reshape(1, -1)"
  now: "    A, Y = X.reshape(X.shape[1], -1), y.reshape(1, -1)"
  note: "reshape for transpose"
- style: deep_learning_course
  part: gradient_descent
  line: 56
  was: "        parameters = update_parameters(parameters, grads, alpha)"
  now: "        parameters = update_parameters(parameters, grads)"
  note: "default rate used"
- style: deep_learning_course
  part: gradient_descent
  line: 57
  was: "        grads, cost = propagate(parameters[\"W\"], A, Y)"
  now: "        _, cost = propagate(parameters[\"W\"], A, Y)"
  note: "gradient never refreshed"
- style: deep_learning_course
  part: normal_equation
  line: 66
  was: "    inverse = np.linalg.inv(np.dot(A, A.T))"
  now: "    inverse = np.dot(A, A.T) ** -1"
  note: "elementwise power for inverse"
- style: deep_learning_course
  part: normal_equation
  line: 67
  was: "    return np.dot(inverse, np.dot(A, y))"
  now: "    return np.dot(np.dot(A, y), inverse)"
  note: "product in the wrong order"
- style: per_weight_partials
  part: hypothesis
  line: 7
  was: "    h = np.zeros(X.shape[0])"
  now: "    h = np.ones(X.shape[0])"
  note: "sum starts at one"
- style: per_weight_partials
  part: hypothesis
  line: 8
  was: "    for j, weight in enumerate(w):"
  now: "    for j, weight in enumerate(w[1:]):"
  note: "weights shifted by one"
- style: per_weight_partials
  part: hypothesis
  line: 9
  was: "        h += weight * X[:, j]"
  now: "        h = weight * X[:, j]"
  note: "only the last term kept"
- style: per_weight_partials
  part: hypothesis
  line: 10
  was: "    if len(theta.shape) > 1:"
  now: "    if len(theta) > 1:"
  note: "length for rank"
- style: per_weight_partials
  part: compute_cost
  line: 16
  was: "    return np.dot(X, theta.flatten()) - y.flatten()"
  now: "    return np.dot(X, theta) - y.flatten()"
  note: "column theta broadcasts"
- style: per_weight_partials
  part: compute_cost
  line: 20
  was: "    e = get_errors(X, y, theta)"
  now: "    e = get_errors(X, theta, y)"
  note: "arguments swapped"
- style: per_weight_partials
  part: compute_cost
  line: 21
  was: "    mse = np.dot(e, e) / e.size"
  now: "    mse = e * e / e.size"
  note: "never summed"
- style: per_weight_partials
  part: compute_cost
  line: 22
  was: "    return 0.5 * mse"
  now: "    return mse**0.5"
  note: "root instead of half"
- style: per_weight_partials
  part: feature_normalize
  line: 26
  was: "    stats = np.array([(feature.mean(), feature.std()) for feature in X.T])"
  now: "    stats = np.array([(feature.mean(), X.std()) for feature in X.T])"
  note: "deviation of the whole table"
- style: per_weight_partials
  part: feature_normalize
  line: 27
  was: "    mu = stats[:, 0]"
  now: "    mu = stats[0]"
  note: "row of the table"
- style: per_weight_partials
  part: feature_normalize
  line: 28
  was: "    sigma = stats[:, 1]"
  now: "    sigma = stats[:, 0]"
  note: "copied index"
- style: per_weight_partials
  part: feature_normalize
  line: 29
  was: "    X_norm = np.divide(np.subtract(X, mu), sigma)"
  now: "    X_norm = np.divide(X, sigma)"
  note: "not centred"
- style: per_weight_partials
  part: gradient_descent
  line: 35
  was: "    return np.mean(e * X[:, j])"
  now: "    return np.sum(e * X[:, j])"
  note: "not averaged"
- style: per_weight_partials
  part: gradient_descent
  line: 35
  was: "    return np.mean(e * X[:, j])"
  now: "    return np.mean(e**2 * X[:, j])"
  note: "errors squared in the gradient"
- style: per_weight_partials
  part: gradient_descent
  line: 39
  was: "    theta = theta.astype(float)"
  now: "    theta = theta.copy"
  note: "method not called"
- style: per_weight_partials
  part: gradient_descent
  line: 42
  was: "        old = theta.copy()  # so that the update is simultaneous"
  now: "        old = theta  # so that the update is simultaneous"
  note: "alias, so not simultaneous"
- style: per_weight_partials
  part: gradient_descent
  line: 43
  was: "        for j in range(len(theta)):"
  now: "        for j in range(1, len(theta)):"
  note: "intercept never updated"
- style: per_weight_partials
  part: gradient_descent
  line: 44
  was: "            theta[j] = old[j] - alpha * partial_derivative(X, y, old, j)"
  now: "            theta[j] = old[j] - alpha * partial_derivative(X, y, theta, j)"
  note: "uses half-updated weights"
- style: per_weight_partials
  part: gradient_descent
  line: 45
  was: "        J_history[step] = compute_cost(X, y, theta)"
  now: "        J_history[step] = compute_cost(X, y, old)"
  note: "cost before the step"
- style: per_weight_partials
  part: normal_equation
  line: 50
  was: "    X_plus = np.linalg.pinv(X)"
  now: "    X_plus = np.linalg.inv(X)"
  note: "inverse of a non-square matrix"
- style: dataclass_problem
  part: compute_cost
  line: 21
  was: "        self.targets = self.targets.reshape(len(self.features))"
  now: "        targets = self.targets.reshape(len(self.features))"
  note: "assigned to a local"
- style: dataclass_problem
  part: compute_cost
  line: 25
  was: "        return self.features.shape[0]"
  now: "        return self.features.shape[-1]"
  note: "number of features"
- style: dataclass_problem
  part: compute_cost
  line: 28
  was: "        predicted = hypothesis(self.features, weights.ravel())"
  now: "        predicted = hypothesis(self.features, weights)"
  note: "column weights broadcast"
- style: dataclass_problem
  part: compute_cost
  line: 29
  was: "        return predicted - self.targets"
  now: "        return predicted"
  note: "targets not subtracted"
- style: dataclass_problem
  part: compute_cost
  line: 32
  was: "        squared = self.errors(weights) ** 2"
  now: "        squared = self.errors(weights) ^ 2"
  note: "caret for power"
- style: dataclass_problem
  part: compute_cost
  line: 33
  was: "        return float(squared.sum() / (2 * self.size))"
  now: "        return float(squared.sum() // (2 * self.size))"
  note: "floor division"
- style: dataclass_problem
  part: gradient_descent
  line: 36
  was: "        weighted = self.features * self.errors(weights)[:, np.newaxis]"
  now: "        weighted = self.features * self.errors(weights)"
  note: "new axis missing"
- style: dataclass_problem
  part: gradient_descent
  line: 37
  was: "        return weighted.mean(axis=0).reshape(weights.shape)"
  now: "        return weighted.mean(axis=0)"
  note: "gradient not in the shape of theta"
- style: dataclass_problem
  part: gradient_descent
  line: 37
  was: "        return weighted.mean(axis=0).reshape(weights.shape)"
  now: "        return weighted.sum(axis=0).reshape(weights.shape)"
  note: "not averaged"
- style: dataclass_problem
  part: hypothesis
  line: 41
  was: "    return X.dot(theta)"
  now: "    return X.dot(theta).sum()"
  note: "predictions summed"
- style: dataclass_problem
  part: compute_cost
  line: 45
  was: "    return Dataset(X, y).cost(theta)"
  now: "    return Dataset(X, y).errors(theta)"
  note: "wrong method"
- style: dataclass_problem
  part: feature_normalize
  line: 49
  was: "    mu = X.mean(axis=0)"
  now: "    mu = X.mean(axis=-1)"
  note: "wrong axis"
- style: dataclass_problem
  part: feature_normalize
  line: 50
  was: "    sigma = np.sqrt(X.var(axis=0))"
  now: "    sigma = np.sqrt(X.std(axis=0))"
  note: "root taken twice"
- style: dataclass_problem
  part: feature_normalize
  line: 52
  was: "        data=(X - mu) / sigma,"
  now: "        data=(X - sigma) / mu,"
  note: "mu and sigma swapped"
- style: dataclass_problem
  part: feature_normalize
  line: 54
  was: "        sigma=sigma,"
  now: "        sigma=mu,"
  note: "copied field"
- style: dataclass_problem
  part: gradient_descent
  line: 63
  was: "        latest = trail[-1]"
  now: "        latest = trail[0]"
  note: "always from the start"
- style: dataclass_problem
  part: gradient_descent
  line: 64
  was: "        trail.append(latest - alpha * data.gradient(latest))"
  now: "        trail.append(latest - alpha * data.gradient(theta))"
  note: "stale gradient"
- style: dataclass_problem
  part: gradient_descent
  line: 65
  was: "    J_history = np.array([data.cost(weights) for weights in trail[1:]])"
  now: "    J_history = np.array([data.cost(weights) for weights in trail[:-1]])"
  note: "costs before each step"
- style: dataclass_problem
  part: normal_equation
  line: 73
  was: "    solution = np.linalg.solve(gram, moment)"
  now: "    solution = np.linalg.solve(np.linalg.inv(gram), moment)"
  note: "inverts and also solves"
- style: dataclass_problem
  part: normal_equation
  line: 74
  was: "    return solution if y.ndim == 1 else solution.reshape(-1, 1)"
  now: "    return solution if data.targets.ndim == 1 else solution.reshape(-1, 1)"
  note: "tests the flattened targets"
