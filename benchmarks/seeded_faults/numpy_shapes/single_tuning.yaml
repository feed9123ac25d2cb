# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is for tuning the fault localiser.
- style: loops
  part: center_columns
  line: 21
  was: "            total += X[i, j]"
  now: "            total = X[i, j]"
  note: "total overwritten"
- style: loops
  part: center_rows
  line: 29
  was: "        centred.append(row - row.mean())"
  now: "        centred.append(row - X.mean())"
  note: "mean of the matrix, not the row"
- style: loops
  part: normalize
  line: 37
  was: "            result[:, j] = X[:, j] / math.sqrt(sum(X[:, j] ** 2))"
  now: "            result[:, j] = X[:, j] / math.sqrt(sum(X[:, j]) ** 2)"
  note: "squared after the sum"
- style: loops
  part: column_shares
  line: 45
  was: "    shares = np.array(X, dtype=float)"
  now: "    shares = np.asarray(X, dtype=float)"
  note: "no copy, so the input is changed"
- style: loops
  part: inner_and_outer
  line: 57
  was: "            outer[i][j] = u[i] * v[j]"
  now: "            outer[i][j] = u[i] * v[i]"
  note: "the wrong index"
- style: loops
  part: inner_and_outer
  line: 58
  was: "        inner += u[i] * v[i]"
  now: "            inner += u[i] * v[i]"
  note: "added inside the inner loop"
- style: loops
  part: pairwise_distances
  line: 75
  was: "    return flat.reshape(m, k)"
  now: "    return flat.reshape(k, m)"
  note: "sizes swapped"
- style: temporaries
  part: center_rows
  line: 25
  was: "    row_means = row_means.reshape(num_rows, 1)"
  now: "    row_means.reshape(num_rows, 1)"
  note: "result of reshape dropped"
- style: temporaries
  part: column_shares
  line: 41
  was: "    totals = np.sum(X, axis=0)"
  now: "    totals = np.mean(X, axis=0)"
  note: "mean for sum"
- style: temporaries
  part: column_shares
  line: 42
  was: "    totals_row = totals.reshape(1, num_columns)"
  now: "    totals_row = totals.reshape(1, 3)"
  note: "size hard-coded"
- style: temporaries
  part: inner_and_outer
  line: 49
  was: "    v_row = v.reshape(1, -1)"
  now: "    v_row = u.reshape(1, -1)"
  note: "copied line keeps u"
- style: temporaries
  part: add_ones_column
  line: 58
  was: "    ones = np.ones((num_rows, 1))"
  now: "    ones = np.ones(num_rows)"
  note: "rank-1 ones"
- style: temporaries
  part: pairwise_distances
  line: 68
  was: "    gaps = A_3d - B_3d"
  now: "    gaps = A_3d + B_3d"
  note: "plus for minus"
- style: temporaries
  part: pairwise_distances
  line: 70
  was: "    squared_distances = np.sum(squared_gaps, axis=2)"
  now: "    squared_distances = np.sum(squared_gaps, axis=1)"
  note: "summed over the points"
- style: library_calls
  part: as_column
  line: 8
  was: "    return np.atleast_2d(vec).T"
  now: "    return np.atleast_2d(vec.T)"
  note: "transposed while still rank-1"
- style: library_calls
  part: center_rows
  line: 21
  was: "        (1, mat.shape[1]),"
  now: "        (mat.shape[1], 1),"
  note: "tiled along the wrong axis"
- style: library_calls
  part: center_rows
  line: 23
  was: "    return np.subtract(mat, avg)"
  now: "    return np.subtract(avg, mat)"
  note: "arguments swapped"
- style: library_calls
  part: normalize
  line: 29
  was: "        ord=2,"
  now: "        ord=1,"
  note: "the wrong norm"
- style: library_calls
  part: normalize
  line: 30
  was: "        axis=axis,"
  now: "        axis=1,"
  note: "axis hard-coded"
- style: library_calls
  part: pairwise_distances
  line: 55
  was: "        np.expand_dims(Q, 0),"
  now: "        np.expand_dims(P, 0),"
  note: "the same points twice"
- style: library_calls
  part: pairwise_distances
  line: 57
  was: "    return np.sqrt(np.einsum(\"ijc,ijc->ij\", delta, delta))"
  now: "    return np.sqrt(np.einsum(\"ijc,ijc->ji\", delta, delta))"
  note: "result transposed"
- style: helpers
  part: center_rows
  line: 12
  was: "    out -= out.mean(axis=axis, keepdims=True)"
  now: "    out -= out.mean(axis=axis)"
  note: "keepdims missing"
- style: helpers
  part: as_column
  line: 22
  was: "    return out.reshape((out.size, 1))"
  now: "    return out.reshape((out.size,))"
  note: "still rank-1"
- style: helpers
  part: center_columns
  line: 26
  was: "    return _center(X, 0)"
  now: "    _center(X, 0)"
  note: "return missing"
- style: helpers
  part: center_rows
  line: 30
  was: "    return _center(X, 1)"
  now: "    return _center(X, 0)"
  note: "copied line keeps axis 0"
- style: helpers
  part: normalize
  line: 36
  was: "    view /= _length(view, 0)"
  now: "    view = view / _length(view, 0)"
  note: "rebinds the view, so out is not scaled"
- style: helpers
  part: normalize
  line: 37
  was: "    return out"
  now: "    return view"
  note: "the transposed view is returned"
- style: helpers
  part: column_shares
  line: 42
  was: "    out /= out.sum(axis=0, keepdims=True)"
  now: "    out /= out.sum(axis=1, keepdims=True)"
  note: "shares of the row"
- style: helpers
  part: inner_and_outer
  line: 48
  was: "    number = float(np.trace(table))"
  now: "    number = float(np.sum(table))"
  note: "the whole table summed"
- style: helpers
  part: inner_and_outer
  line: 49
  was: "    return number, table"
  now: "    return table, number"
  note: "results swapped"
- style: annotated
  part: center_columns
  line: 14
  was: "    centred = X.astype(float)  # a copy"
  now: "    centred = X.copy()  # a copy"
  note: "integer copy updated in place"
- style: annotated
  part: normalize
  line: 33
  was: "    return np.divide(X, divisor)"
  now: "    return np.divide(divisor, X)"
  note: "fraction upside down"
- style: annotated
  part: column_shares
  line: 38
  was: "    budget = np.add.reduce(X, axis=0)  # (n,)"
  now: "    budget = np.add.accumulate(X, axis=0)  # (n,)"
  note: "running totals"
- style: annotated
  part: column_shares
  line: 39
  was: "    return np.true_divide(X, budget[None, :])"
  now: "    return np.floor_divide(X, budget[None, :])"
  note: "floor division"
- style: annotated
  part: inner_and_outer
  line: 44
  was: "    table = u[:, None] * v[None, :]  # (n, n)"
  now: "    table = u[:, None] + v[None, :]  # (n, n)"
  note: "sum for product"
- style: annotated
  part: inner_and_outer
  line: 46
  was: "    return number, table"
  now: "    return table, number"
  note: "results in the wrong order"
- style: annotated
  part: add_ones_column
  line: 51
  was: "    bias = np.full((len(X), 1), 1.0)  # (m, 1)"
  now: "    bias = np.full(len(X), 1.0)  # (m, 1)"
  note: "rank-1 ones"
- style: annotated
  part: pairwise_distances
  line: 60
  was: "    cross = np.inner(A, B)  # (m, k)"
  now: "    cross = np.dot(A, B)  # (m, k)"
  note: "transpose missing"
- style: annotated
  part: pairwise_distances
  line: 61
  was: "    squared = a_sq + b_sq - 2 * cross"
  now: "    squared = a_sq + b_sq - cross"
  note: "factor of two missing"
- style: octave_port
  part: as_column
  line: 7
  was: "    column = np.zeros((n, 1))"
  now: "    column = np.zeros((n, n))"
  note: "a square in place of a column"
- style: octave_port
  part: as_column
  line: 8
  was: "    column[:, 0] = v"
  now: "    column[:, 1] = v"
  note: "Octave's index for the first column"
- style: octave_port
  part: center_columns
  line: 14
  was: "    mu = np.sum(X, 0) / m"
  now: "    mu = np.sum(X, 0) / (m - 1)"
  note: "divided by m - 1"
- style: octave_port
  part: center_rows
  line: 20
  was: "    mu = np.sum(X, 1) / n"
  now: "    mu = np.sum(X, 1) / m"
  note: "divided by the number of rows"
- style: octave_port
  part: normalize
  line: 31
  was: "        lengths = np.sqrt(squares.sum(0))"
  now: "        lengths = np.sqrt(squares).sum(0)"
  note: "root before the sum"
- style: octave_port
  part: normalize
  line: 36
  was: "        result = X / np.tile(as_column(lengths), (1, X.shape[1]))"
  now: "        results = X / np.tile(as_column(lengths), (1, X.shape[1]))"
  note: "stored under another name, so the placeholder stays"
- style: octave_port
  part: column_shares
  line: 42
  was: "    scale = np.diag(1 / totals)"
  now: "    scale = np.diag(totals)"
  note: "multiplied by the totals"
- style: octave_port
  part: column_shares
  line: 42
  was: "    scale = np.diag(1 / totals)"
  now: "    scale = np.diag(100 / totals)"
  note: "percentages"
- style: octave_port
  part: inner_and_outer
  line: 49
  was: "    inner = (U.T @ V).item()"
  now: "    inner = U.T @ V"
  note: "a (1, 1) result"
- style: octave_port
  part: inner_and_outer
  line: 50
  was: "    outer = U @ V.T"
  now: "    outer = V @ U.T"
  note: "table transposed"
- style: octave_port
  part: add_ones_column
  line: 56
  was: "    result = np.zeros((m, n + 1))"
  now: "    result = np.zeros((m, n + 1), dtype=int)"
  note: "values written into an integer array"
- style: octave_port
  part: add_ones_column
  line: 57
  was: "    result[:, 0] = 1"
  now: "    result[0, :] = 1"
  note: "a row of ones"
- style: octave_port
  part: pairwise_distances
  line: 66
  was: "    left = np.repeat(A, k, axis=0)"
  now: "    left = np.tile(A, (k, 1))"
  note: "tile for repeat"
- style: octave_port
  part: pairwise_distances
  line: 68
  was: "    D = np.sum((left - right) ** 2, 1)"
  now: "    D = np.sum(left**2 - right**2, 1)"
  note: "difference of squares"
- style: octave_port
  part: pairwise_distances
  line: 69
  was: "    return np.sqrt(D).reshape(m, k)"
  now: "    return np.sqrt(D).reshape(k, m)"
  note: "sizes swapped"
- style: terse
  part: as_column
  line: 7
  was: "    return v[:, None]"
  now: "    return v[None, :]"
  note: "a row, not a column"
- style: terse
  part: center_columns
  line: 11
  was: "    return X - X.sum(0) / len(X)"
  now: "    return (X - X.sum(0)) / len(X)"
  note: "bracket takes in the subtraction"
- style: terse
  part: center_rows
  line: 15
  was: "    return (X.T - X.mean(1)).T"
  now: "    return (X.T - X.mean(1))"
  note: "not transposed back"
- style: terse
  part: center_rows
  line: 15
  was: "    return (X.T - X.mean(1)).T"
  now: "    return (X.T - X.mean()).T"
  note: "mean of the whole matrix"
- style: terse
  part: normalize
  line: 19
  was: "    return X / (X * X).sum(axis, keepdims=True) ** 0.5"
  now: "    return X / (X * X).sum(axis, keepdims=True) ** 1 / 2"
  note: "exponent not bracketed"
- style: terse
  part: normalize
  line: 19
  was: "    return X / (X * X).sum(axis, keepdims=True) ** 0.5"
  now: "    return X / (X * X).sum(axis) ** 0.5"
  note: "keepdims missing"
- style: terse
  part: column_shares
  line: 23
  was: "    return X / X.sum(0)"
  now: "    return 100 * X / X.sum(0)"
  note: "percentages"
- style: terse
  part: inner_and_outer
  line: 27
  was: "    return (u * v).sum(), u[:, None] @ v[None, :]"
  now: "    return (u * v).sum(), u.T @ v"
  note: "transposing a rank-1 array"
- style: terse
  part: inner_and_outer
  line: 27
  was: "    return (u * v).sum(), u[:, None] @ v[None, :]"
  now: "    return u * v.sum(), u[:, None] @ v[None, :]"
  note: "product not bracketed"
- style: terse
  part: add_ones_column
  line: 31
  was: "    return np.c_[np.ones(len(X)), X]"
  now: "    return np.c_[X, np.ones(len(X))]"
  note: "ones last"
- style: terse
  part: pairwise_distances
  line: 35
  was: "    return ((A[:, None] - B[None]) ** 2).sum(-1) ** 0.5"
  now: "    return ((A[None] - B[:, None]) ** 2).sum(-1) ** 0.5"
  note: "new axes swapped"
- style: loops
  part: as_column
  line: 12
  was: "    return column"
  now: "        return column"
  note: "return inside the loop"
- style: loops
  part: center_columns
  line: 17
  was: "    result = X.astype(float)"
  now: "    result = X.copy()"
  note: "results written into an integer array"
- style: loops
  part: center_columns
  line: 22
  was: "        result[:, j] = X[:, j] - total / rows"
  now: "        result[:, j] = X[:, j] - total / cols"
  note: "divided by the wrong size"
- style: loops
  part: normalize
  line: 35
  was: "    if axis == 0:"
  now: "    if axis == 1:"
  note: "branches swapped"
- style: loops
  part: normalize
  line: 39
  was: "        for i in range(X.shape[0]):"
  now: "        for i in range(X.shape[1]):"
  note: "copied range counts columns"
- style: loops
  part: add_ones_column
  line: 66
  was: "        result[:, j + 1] = X[:, j]"
  now: "        result[:, j] = X[:, j]"
  note: "columns not shifted"
- style: temporaries
  part: as_column
  line: 11
  was: "    return column"
  now: "    return v"
  note: "the input is returned"
- style: temporaries
  part: center_columns
  line: 15
  was: "    num_rows = X.shape[0]"
  now: "    num_rows = X.shape[1]"
  note: "rows read from the wrong axis"
- style: temporaries
  part: normalize
  line: 31
  was: "    squares = X**2"
  now: "    squares = X * 2"
  note: "doubled, not squared"
- style: temporaries
  part: normalize
  line: 35
  was: "    scaled = X / lengths"
  now: "    scaled = squares / lengths"
  note: "the wrong variable"
- style: temporaries
  part: inner_and_outer
  line: 51
  was: "    inner = inner_matrix[0, 0]"
  now: "    inner = inner_matrix"
  note: "a (1, 1) inner product"
- style: library_calls
  part: center_columns
  line: 14
  was: "        np.average(mat, axis=0),"
  now: "        np.median(mat, axis=0),"
  note: "median for mean"
- style: library_calls
  part: column_shares
  line: 38
  was: "    return np.matmul(mat, scale)"
  now: "    return np.multiply(mat, scale)"
  note: "elementwise product"
- style: library_calls
  part: add_ones_column
  line: 49
  was: "    return np.insert(mat, 0, 1, axis=1)"
  now: "    return np.insert(mat, 1, 0, axis=1)"
  note: "position and value swapped"
- style: library_calls
  part: add_ones_column
  line: 49
  was: "    return np.insert(mat, 0, 1, axis=1)"
  now: "    return np.insert(mat, 0, 1)"
  note: "no axis, so the result is flat"
- style: helpers
  part: center_columns
  line: 7
  was: "    return np.array(a, dtype=np.float64)"
  now: "    return np.array(a)"
  note: "integers stay integers"
- style: helpers
  part: center_columns
  line: 12
  was: "    out -= out.mean(axis=axis, keepdims=True)"
  now: "    out = out.mean(axis=axis, keepdims=True)"
  note: "means assigned, not subtracted"
- style: helpers
  part: add_ones_column
  line: 55
  was: "    out[:, 1:] = X"
  now: "    out[:, :-1] = X"
  note: "the slice covers the ones"
- style: helpers
  part: pairwise_distances
  line: 61
  was: "    gaps = A[:, :, np.newaxis] - B.T"
  now: "    gaps = A[:, :, np.newaxis] - B"
  note: "transpose missing"
- style: annotated
  part: as_column
  line: 9
  was: "    return row.transpose()"
  now: "    return row.transpose"
  note: "method not called"
- style: annotated
  part: center_columns
  line: 15
  was: "    centred -= np.average(centred, axis=0)  # (n,)"
  now: "    centred -= np.median(centred, axis=0)  # (n,)"
  note: "median for mean"
- style: annotated
  part: center_rows
  line: 23
  was: "    return np.swapaxes(centred, 0, 1)"
  now: "    return np.swapaxes(flipped, 0, 1)"
  note: "the uncentred values returned"
- style: annotated
  part: normalize
  line: 30
  was: "        return np.square(values).sum(axis) ** 0.5"
  now: "        return np.square(values).sum(axis) ** 1 / 2"
  note: "exponent not bracketed"
- style: annotated
  part: normalize
  line: 32
  was: "    divisor = np.expand_dims(length(X), axis)  # (1, n) or (m, 1)"
  now: "    divisor = np.expand_dims(length(X), 0)  # (1, n) or (m, 1)"
  note: "axis hard-coded"
- style: annotated
  part: add_ones_column
  line: 52
  was: "    pieces = (bias, X)"
  now: "    pieces = (X, bias)"
  note: "ones column last"
- style: annotated
  part: pairwise_distances
  line: 58
  was: "    a_sq = np.square(A).sum(axis=1)[:, None]  # (m, 1)"
  now: "    a_sq = np.square(A).sum(axis=1)  # (m, 1)"
  note: "lengths not made a column"
- style: octave_port
  part: center_columns
  line: 13
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "m read from the wrong axis"
- style: octave_port
  part: center_rows
  line: 21
  was: "    MU = np.tile(mu, (n, 1)).T"
  now: "    MU = np.tile(mu, (n, 1)).reshape(m, n)"
  note: "reshape as a transpose"
- style: octave_port
  part: normalize
  line: 28
  was: "    squares = X * X"
  now: "    squares = X * 2"
  note: "doubled, not squared"
- style: octave_port
  part: normalize
  line: 29
  was: "    if axis == 0:"
  now: "    if axis == 1:"
  note: "Octave's number for the axis"
- style: octave_port
  part: inner_and_outer
  line: 48
  was: "    V = v.reshape(len(v), 1)"
  now: "    V = u.reshape(len(v), 1)"
  note: "copied line still uses u"
- style: self_checking
  part: as_column
  line: 7
  was: "    col = np.expand_dims(col, axis=1)"
  now: "    col = np.expand_dims(col, axis=0)"
  note: "makes a row"
- style: self_checking
  part: as_column
  line: 7
  was: "    col = np.expand_dims(col, axis=1)"
  now: "    np.expand_dims(col, axis=1)"
  note: "result not assigned"
- style: self_checking
  part: center_columns
  line: 13
  was: "    n_rows, n_cols = np.shape(X)"
  now: "    n_cols, n_rows = np.shape(X)"
  note: "sizes unpacked the wrong way round"
- style: self_checking
  part: center_columns
  line: 14
  was: "    avg = X.mean(axis=0).reshape(1, n_cols)"
  now: "    avg = X.sum(axis=0).reshape(1, n_cols)"
  note: "sum for mean"
- style: self_checking
  part: center_columns
  line: 15
  was: "    ans = X - avg"
  now: "    ans = avg - X"
  note: "subtraction reversed"
- style: self_checking
  part: center_rows
  line: 21
  was: "    ans = X * 1.0  # a copy, and not integers any more"
  now: "    ans = X  # a copy, and not integers any more"
  note: "alias for a copy"
- style: self_checking
  part: center_rows
  line: 22
  was: "    avg = ans.sum(axis=1) / ans.shape[1]"
  now: "    avg = ans.sum(axis=1) / ans.shape[0]"
  note: "divides by the number of rows"
- style: self_checking
  part: center_rows
  line: 23
  was: "    ans -= as_column(avg)"
  now: "    ans -= avg"
  note: "means left rank-1"
- style: self_checking
  part: normalize
  line: 31
  was: "    size = np.linalg.norm(X, axis=axis)"
  now: "    size = np.linalg.norm(X, axis)"
  note: "axis lands in the ord argument"
- style: self_checking
  part: normalize
  line: 32
  was: "    if axis == 1:"
  now: "    if axis == 0:"
  note: "reshapes in the wrong case"
- style: self_checking
  part: normalize
  line: 35
  was: "    return X / size"
  now: "        return X / size"
  note: "return inside the if"
- style: self_checking
  part: column_shares
  line: 39
  was: "    spent = np.sum(X, axis=0)"
  now: "    spent = np.max(X, axis=0)"
  note: "share of the largest entry"
- style: self_checking
  part: column_shares
  line: 41
  was: "    per_unit = 1 / spent"
  now: "    per_unit = 100 / spent"
  note: "percentages"
- style: self_checking
  part: inner_and_outer
  line: 47
  was: "    dot = sum(u * v)"
  now: "    dot = sum(u) * sum(v)"
  note: "product of the sums"
- style: self_checking
  part: inner_and_outer
  line: 48
  was: "    grid = np.matmul(as_column(u), as_column(v).T)"
  now: "    grid = np.matmul(as_column(u).T, as_column(v))"
  note: "transposes the wrong vector"
- style: self_checking
  part: add_ones_column
  line: 53
  was: "    how_many = np.size(X, 0)"
  now: "    how_many = np.size(X)"
  note: "counts every entry"
- style: self_checking
  part: add_ones_column
  line: 55
  was: "    ans = np.append(front, X, axis=1)"
  now: "    ans = np.append(X, front, axis=1)"
  note: "ones last"
- style: self_checking
  part: pairwise_distances
  line: 63
  was: "    d = np.power(d, 2)"
  now: "    d = np.power(2, d)"
  note: "base and exponent swapped"
- style: python_lists
  part: as_column
  line: 10
  was: "    return np.array([[x] for x in v])"
  now: "    return np.array([[x for x in v]])"
  note: "bracket misplaced"
- style: python_lists
  part: center_columns
  line: 14
  was: "    means = [fmean(col) for col in X.T]"
  now: "    means = [fmean(col) for col in X]"
  note: "means of the rows"
- style: python_lists
  part: center_columns
  line: 17
  was: "        table.append([row[j] - means[j] for j in range(len(row))])"
  now: "        table.append([row[j] - means[j] for j in range(len(row) - 1)])"
  note: "last column dropped"
- style: python_lists
  part: center_columns
  line: 18
  was: "    return np.array(table)"
  now: "        return np.array(table)"
  note: "returns after the first row"
- style: python_lists
  part: center_rows
  line: 24
  was: "        middle = sum(row) / len(row)"
  now: "        middle = sum(row) / len(table)"
  note: "length of the wrong list"
- style: python_lists
  part: center_rows
  line: 25
  was: "        table[i] = [x - middle for x in row]"
  now: "        row = [x - middle for x in row]"
  note: "rebinds the loop variable"
- style: python_lists
  part: normalize
  line: 33
  was: "        length = sqrt(sum(x * x for x in vec))"
  now: "        length = sqrt(sum(x * 2 for x in vec))"
  note: "doubles instead of squaring"
- style: python_lists
  part: normalize
  line: 34
  was: "        units.append([x / length for x in vec])"
  now: "    units.append([x / length for x in vec])"
  note: "append after the loop"
- style: python_lists
  part: normalize
  line: 36
  was: "        return np.array(units).T"
  now: "        return np.array(units)"
  note: "not transposed back"
- style: python_lists
  part: column_shares
  line: 41
  was: "    totals = [0] * len(X[0])"
  now: "    totals = [1] * len(X[0])"
  note: "totals start at one"
- style: python_lists
  part: column_shares
  line: 44
  was: "            totals[j] += amount"
  now: "            totals[j] = amount"
  note: "overwrites the total"
- style: python_lists
  part: column_shares
  line: 45
  was: "    return np.array([row / totals for row in X])"
  now: "    return np.array([row / sum(totals) for row in X])"
  note: "grand total"
- style: python_lists
  part: inner_and_outer
  line: 52
  was: "        inner = inner + a * v[i]"
  now: "        inner = inner + a + v[i]"
  note: "plus for times"
- style: python_lists
  part: inner_and_outer
  line: 53
  was: "        outer.append([a * b for b in v])"
  now: "        outer.append([a * b for b in u])"
  note: "same vector twice"
- style: python_lists
  part: add_ones_column
  line: 60
  was: "        row.insert(0, 1.0)"
  now: "        row.insert(1, 0.0)"
  note: "position and value swapped"
- style: python_lists
  part: add_ones_column
  line: 61
  was: "    return np.array(table)"
  now: "    return np.array(X)"
  note: "returns the input"
- style: python_lists
  part: pairwise_distances
  line: 67
  was: "    return np.linalg.norm(stacked - B, axis=2)"
  now: "    return np.linalg.norm(stacked + B, axis=2)"
  note: "plus for minus"
- style: python_lists
  part: pairwise_distances
  line: 67
  was: "    return np.linalg.norm(stacked - B, axis=2)"
  now: "    return np.linalg.norm(stacked - B, axis=1)"
  note: "norm over the points"
- style: annotated
  part: center_rows
  line: 22
  was: "    centred = center_columns(flipped)"
  now: "    centred = center_columns(X)"
  note: "uses the unflipped array"
- style: helpers
  part: normalize
  line: 17
  was: "    return np.sqrt(np.square(a).sum(axis=axis))"
  now: "    return np.sqrt(np.square(a.sum(axis=axis)))"
  note: "squares the sum"
- style: helpers
  part: add_ones_column
  line: 53
  was: "    out = np.empty((X.shape[0], X.shape[1] + 1))"
  now: "    out = np.empty((X.shape[0], X.shape[1]))"
  note: "no room for the ones"
- style: loops
  part: as_column
  line: 10
  was: "    for i in range(len(v)):"
  now: "    for i in range(1, len(v)):"
  note: "counts from one"
- style: octave_port
  part: center_columns
  line: 15
  was: "    return X - np.tile(mu, (m, 1))"
  now: "    return X - np.tile(mu, (3, 1))"
  note: "size of the example hard-coded"
- style: octave_port
  part: column_shares
  line: 43
  was: "    return X @ scale"
  now: "    return X * scale"
  note: "star as a matrix product"
- style: temporaries
  part: inner_and_outer
  line: 51
  was: "    inner = inner_matrix[0, 0]"
  now: "    inner = inner_matrix[0]"
  note: "still an array"
- style: temporaries
  part: pairwise_distances
  line: 72
  was: "    return distances"
  now: "    return squared_distances"
  note: "returns the earlier variable"
- style: annotated
  part: center_columns
  line: 15
  was: "    centred -= np.average(centred, axis=0)  # (n,)"
  now: "    centred = np.average(centred, axis=0)  # (n,)"
  note: "values replaced by the means"
- style: annotated
  part: normalize
  line: 30
  was: "        return np.square(values).sum(axis) ** 0.5"
  now: "        return np.square(values).sum(axis) * 0.5"
  note: "halved instead of rooted"
- style: annotated
  part: inner_and_outer
  line: 45
  was: "    number = float(np.trace(table))"
  now: "    number = float(np.sum(table))"
  note: "whole table summed"
- style: annotated
  part: add_ones_column
  line: 51
  was: "    bias = np.full((len(X), 1), 1.0)  # (m, 1)"
  now: "    bias = np.full((len(X), 1), 0.0)  # (m, 1)"
  note: "zeros for ones"
- style: annotated
  part: pairwise_distances
  line: 59
  was: "    b_sq = np.square(B).sum(axis=1)[None, :]  # (1, k)"
  now: "    b_sq = np.square(A).sum(axis=1)[None, :]  # (1, k)"
  note: "wrong point set"
- style: annotated
  part: pairwise_distances
  line: 63
  was: "    squared = np.maximum(squared, 0)"
  now: "    squared = np.minimum(squared, 0)"
  note: "wrong function for the floor"
- style: helpers
  part: center_columns
  line: 12
  was: "    out -= out.mean(axis=axis, keepdims=True)"
  now: "    out -= out.mean(axis=0, keepdims=True)"
  note: "axis argument ignored"
- style: helpers
  part: as_column
  line: 22
  was: "    return out.reshape((out.size, 1))"
  now: "    return out.reshape((1, out.size))"
  note: "row instead of column"
- style: helpers
  part: column_shares
  line: 42
  was: "    out /= out.sum(axis=0, keepdims=True)"
  now: "    out /= out.max(axis=0, keepdims=True)"
  note: "maximum for total"
- style: helpers
  part: inner_and_outer
  line: 47
  was: "    table = as_column(u) * v"
  now: "    table = as_column(u) * u"
  note: "same vector used twice"
- style: helpers
  part: add_ones_column
  line: 55
  was: "    out[:, 1:] = X"
  now: "    out[:, 1:] = X[0]"
  note: "first row used throughout"
- style: helpers
  part: pairwise_distances
  line: 62
  was: "    return _length(gaps, 1)"
  now: "    return _length(gaps, 2)"
  note: "length along the wrong axis"
- style: library_calls
  part: center_rows
  line: 23
  was: "    return np.subtract(mat, avg)"
  now: "    return np.divide(mat, avg)"
  note: "divided instead of subtracted"
- style: library_calls
  part: column_shares
  line: 37
  was: "    scale = np.diag(1 / np.einsum(\"ij->j\", mat))"
  now: "    scale = np.diag(1 / np.einsum(\"ij->i\", mat))"
  note: "row totals"
- style: library_calls
  part: inner_and_outer
  line: 44
  was: "        np.outer(a, b),"
  now: "        np.outer(a, a),"
  note: "same vector used twice"
- style: linear_algebra
  part: center_columns
  line: 6
  was: "    J = np.ones((size, size))"
  now: "    J = np.eye(size)"
  note: "identity for the matrix of ones"
- style: linear_algebra
  part: center_columns
  line: 7
  was: "    return np.eye(size) - J / size"
  now: "    return (np.eye(size) - J) / size"
  note: "bracket takes in the identity"
- style: linear_algebra
  part: as_column
  line: 11
  was: "    row = np.array([v])"
  now: "    row = np.array(v)"
  note: "stays rank-1, so the transpose does nothing"
- style: linear_algebra
  part: center_columns
  line: 16
  was: "    C = centering_matrix(X.shape[0])"
  now: "    C = centering_matrix(X.shape[1])"
  note: "wrong dimension"
- style: linear_algebra
  part: center_rows
  line: 21
  was: "    C = centering_matrix(X.shape[1])"
  now: "    C = centering_matrix(len(X))"
  note: "rows counted instead of columns"
- style: linear_algebra
  part: center_rows
  line: 22
  was: "    return X @ C"
  now: "    return X * C"
  note: "elementwise product"
- style: linear_algebra
  part: normalize
  line: 26
  was: "    if axis == 1:"
  now: "    if axis == 2:"
  note: "axes counted from one"
- style: linear_algebra
  part: normalize
  line: 27
  was: "        return normalize(X.T, axis=0).T"
  now: "        return normalize(X.T, axis=0)"
  note: "result not transposed back"
- style: linear_algebra
  part: normalize
  line: 28
  was: "    gram = X.T @ X"
  now: "    gram = X @ X.T"
  note: "transpose on the wrong factor"
- style: linear_algebra
  part: normalize
  line: 29
  was: "    lengths = np.sqrt(np.diag(gram))"
  now: "    lengths = np.diag(gram)"
  note: "root left out"
- style: linear_algebra
  part: normalize
  line: 30
  was: "    return X @ np.diag(1 / lengths)"
  now: "    return X @ (1 / np.diag(lengths))"
  note: "reciprocal taken of the zeros too"
- style: linear_algebra
  part: column_shares
  line: 35
  was: "    totals = ones @ X"
  now: "    totals = ones @ X / len(X)"
  note: "means instead of totals"
- style: linear_algebra
  part: column_shares
  line: 36
  was: "    return X / totals"
  now: "    return totals / X"
  note: "division the wrong way up"
- style: linear_algebra
  part: inner_and_outer
  line: 41
  was: "    inner = u @ v"
  now: "    inner = u * v"
  note: "products never summed"
- style: linear_algebra
  part: inner_and_outer
  line: 42
  was: "    outer = np.kron(u, v).reshape(n, n)"
  now: "    outer = np.kron(v, u).reshape(n, n)"
  note: "vectors swapped"
- style: linear_algebra
  part: add_ones_column
  line: 48
  was: "    e = np.ones((m, 1))"
  now: "    e = np.ones(m)"
  note: "ones left rank-1"
- style: linear_algebra
  part: add_ones_column
  line: 49
  was: "    return np.block([e, X])"
  now: "    return np.block([X, e])"
  note: "ones column put last"
- style: linear_algebra
  part: pairwise_distances
  line: 54
  was: "    points = np.vstack((A, B))"
  now: "    points = np.vstack((B, A))"
  note: "point sets stacked in the wrong order"
- style: linear_algebra
  part: pairwise_distances
  line: 57
  was: "    D2 = sq[:m, None] + sq[None, m:] - 2 * G[:m, m:]"
  now: "    D2 = sq[:m, None] + sq[None, m:] - G[:m, m:]"
  note: "factor of two left out"
- style: linear_algebra
  part: pairwise_distances
  line: 58
  was: "    return np.sqrt(np.clip(D2, 0, None))"
  now: "    return np.sqrt(np.clip(D2, None, 0))"
  note: "clip limits swapped"
- style: loops
  part: as_column
  line: 11
  was: "        column[i, 0] = v[i]"
  now: "        column[i, 0] = v[0]"
  note: "first entry used throughout"
- style: loops
  part: center_rows
  line: 30
  was: "    return np.array(centred)"
  now: "        return np.array(centred)"
  note: "return inside the loop"
- style: loops
  part: normalize
  line: 40
  was: "            result[i, :] = X[i, :] / math.sqrt(sum(X[i, :] ** 2))"
  now: "            result[i, :] = X[i, :] / math.sqrt(sum(X[i, :] * 2))"
  note: "doubled instead of squared"
- style: loops
  part: column_shares
  line: 45
  was: "    shares = np.array(X, dtype=float)"
  now: "    shares = np.array(X)"
  note: "integer input keeps its type"
- style: loops
  part: column_shares
  line: 47
  was: "        shares[:, j] /= shares[:, j].sum()"
  now: "        shares[:, j] /= shares.sum()"
  note: "divided by the grand total"
- style: loops
  part: pairwise_distances
  line: 74
  was: "    flat = np.sqrt(np.sum((left - right) ** 2, axis=1))"
  now: "    flat = np.sqrt(np.sum((left + right) ** 2, axis=1))"
  note: "plus for minus"
- style: octave_port
  part: center_columns
  line: 14
  was: "    mu = np.sum(X, 0) / m"
  now: "    mu = np.sum(X, 0) / X.size"
  note: "divided by the number of entries"
- style: octave_port
  part: normalize
  line: 28
  was: "    squares = X * X"
  now: "    squares = X + X"
  note: "plus for times"
- style: octave_port
  part: normalize
  line: 35
  was: "        lengths = np.sqrt(squares.sum(1))"
  now: "        lengths = np.sqrt(X.sum(1))"
  note: "unsquared values summed"
- style: octave_port
  part: add_ones_column
  line: 57
  was: "    result[:, 0] = 1"
  now: "    result[:, 1] = 1"
  note: "columns counted from one"
- style: octave_port
  part: pairwise_distances
  line: 69
  was: "    return np.sqrt(D).reshape(m, k)"
  now: "    return np.sqrt(D).reshape(k, m).T"
  note: "pairs read in column order"
- style: python_lists
  part: center_columns
  line: 17
  was: "        table.append([row[j] - means[j] for j in range(len(row))])"
  now: "        table.append([row[j] - means[0] for j in range(len(row))])"
  note: "first column's mean used for all"
- style: python_lists
  part: center_rows
  line: 25
  was: "        table[i] = [x - middle for x in row]"
  now: "        table[i] = [middle - x for x in row]"
  note: "operands swapped"
- style: python_lists
  part: inner_and_outer
  line: 52
  was: "        inner = inner + a * v[i]"
  now: "        inner = inner + a * u[i]"
  note: "same vector used twice"
- style: self_checking
  part: column_shares
  line: 42
  was: "    return X * per_unit"
  now: "    return X / per_unit"
  note: "divided by the reciprocal"
- style: self_checking
  part: add_ones_column
  line: 53
  was: "    how_many = np.size(X, 0)"
  now: "    how_many = np.size(X, 1)"
  note: "columns counted instead of rows"
- style: temporaries
  part: center_columns
  line: 18
  was: "    centered = X - column_means"
  now: "    centered = X - column_sums"
  note: "sums subtracted instead of means"
- style: temporaries
  part: normalize
  line: 33
  was: "    lengths = np.sqrt(sum_of_squares)"
  now: "    lengths = np.sqrt(squares)"
  note: "root of the unsummed squares"
- style: temporaries
  part: column_shares
  line: 41
  was: "    totals = np.sum(X, axis=0)"
  now: "    totals = np.cumsum(X, axis=0)"
  note: "running totals"
- style: temporaries
  part: inner_and_outer
  line: 52
  was: "    outer = np.dot(u_column, v_row)"
  now: "    outer = np.dot(u_column, u_column.T)"
  note: "same vector used twice"
- style: temporaries
  part: pairwise_distances
  line: 69
  was: "    squared_gaps = gaps**2"
  now: "    squared_gaps = gaps^2"
  note: "caret for power"
- style: terse
  part: as_column
  line: 7
  was: "    return v[:, None]"
  now: "    return v[:, 0]"
  note: "index for new axis"
- style: terse
  part: column_shares
  line: 23
  was: "    return X / X.sum(0)"
  now: "    return X / X.sum(0) * 100"
  note: "percentages instead of fractions"
- style: terse
  part: add_ones_column
  line: 31
  was: "    return np.c_[np.ones(len(X)), X]"
  now: "    return np.r_[np.ones(len(X)), X]"
  note: "joined along rows"
- style: terse
  part: pairwise_distances
  line: 35
  was: "    return ((A[:, None] - B[None]) ** 2).sum(-1) ** 0.5"
  now: "    return ((A[:, None] - B[None]) ).sum(-1) ** 2 ** 0.5"
  note: "summed before squaring"
- style: tiled
  part: as_column
  line: 7
  was: "    return np.reshape(v, (len(v), 1))"
  now: "    return np.reshape(v, (1, len(v)))"
  note: "row for column"
- style: tiled
  part: center_columns
  line: 11
  was: "    m = X.shape[0]"
  now: "    m = X.shape[1]"
  note: "columns counted"
- style: tiled
  part: center_columns
  line: 12
  was: "    means = np.tile(np.mean(X, 0), (m, 1))"
  now: "    means = np.tile(np.mean(X), (m, 1))"
  note: "mean of everything"
- style: tiled
  part: center_columns
  line: 13
  was: "    return X - means"
  now: "    return means - X"
  note: "difference reversed"
- style: tiled
  part: center_rows
  line: 18
  was: "    means = np.tile(as_column(np.mean(X, 1)), (1, n))"
  now: "    means = np.tile(as_column(np.sum(X, 1)), (1, n))"
  note: "sum for mean"
- style: tiled
  part: center_rows
  line: 18
  was: "    means = np.tile(as_column(np.mean(X, 1)), (1, n))"
  now: "    means = np.tile(np.mean(X, 1), (1, n))"
  note: "means not made a column"
- style: tiled
  part: normalize
  line: 23
  was: "    lengths = np.sqrt(np.sum(X * X, axis))"
  now: "    lengths = np.sqrt(np.sum(X, axis))"
  note: "square missing"
- style: tiled
  part: normalize
  line: 23
  was: "    lengths = np.sqrt(np.sum(X * X, axis))"
  now: "    lengths = np.sum(np.sqrt(X * X, axis))"
  note: "root and sum swapped"
- style: tiled
  part: normalize
  line: 24
  was: "    lengths = np.expand_dims(lengths, axis)"
  now: "    lengths = np.expand_dims(lengths, 0)"
  note: "axis fixed"
- style: tiled
  part: normalize
  line: 25
  was: "    return X / np.repeat(lengths, X.shape[axis], axis)"
  now: "    return X / np.repeat(lengths, X.shape[axis])"
  note: "axis missing"
- style: tiled
  part: column_shares
  line: 29
  was: "    totals = np.tile(np.sum(X, 0), (len(X), 1))"
  now: "    totals = np.tile(np.max(X, 0), (len(X), 1))"
  note: "largest for total"
- style: tiled
  part: column_shares
  line: 30
  was: "    return X / totals"
  now: "    return 100 * X / totals"
  note: "percentages"
- style: tiled
  part: inner_and_outer
  line: 35
  was: "    down = np.tile(as_column(u), (1, n))"
  now: "    down = np.tile(u.T, (1, n))"
  note: "rank-1 transposed"
- style: tiled
  part: inner_and_outer
  line: 37
  was: "    table = down * across"
  now: "    table = down @ across"
  note: "matrix product"
- style: tiled
  part: inner_and_outer
  line: 38
  was: "    return np.trace(table), table"
  now: "    return np.sum(table), table"
  note: "whole table summed"
- style: tiled
  part: add_ones_column
  line: 43
  was: "    return np.concatenate([ones, X], 1)"
  now: "    return np.concatenate([X, ones], 1)"
  note: "ones put last"
- style: tiled
  part: pairwise_distances
  line: 48
  was: "    left = np.repeat(A, k, axis=0)"
  now: "    left = np.repeat(A, m, axis=0)"
  note: "wrong count"
- style: tiled
  part: pairwise_distances
  line: 49
  was: "    right = np.tile(B, (m, 1))"
  now: "    right = np.repeat(B, m, axis=0)"
  note: "repeat for tile"
- style: tiled
  part: pairwise_distances
  line: 50
  was: "    squared = np.sum((left - right) ** 2, axis=1)"
  now: "    squared = np.sum(left**2 - right**2, axis=1)"
  note: "difference of squares"
- style: tiled
  part: pairwise_distances
  line: 51
  was: "    return np.sqrt(squared).reshape(m, k)"
  now: "    return np.sqrt(squared).reshape(k, m)"
  note: "sizes swapped"
- style: transposes
  part: as_column
  line: 6
  was: "    return np.atleast_2d(v).T"
  now: "    return v.T"
  note: "rank-1 transposed"
- style: transposes
  part: as_column
  line: 6
  was: "    return np.atleast_2d(v).T"
  now: "    return np.atleast_2d(v)"
  note: "transpose missing"
- style: transposes
  part: center_columns
  line: 10
  was: "    return X - X.sum(0) / len(X)"
  now: "    return X - X.sum(0) / X.size"
  note: "all entries counted"
- style: transposes
  part: center_columns
  line: 10
  was: "    return X - X.sum(0) / len(X)"
  now: "    return X - X.sum(1) / len(X)"
  note: "wrong axis"
- style: transposes
  part: center_rows
  line: 14
  was: "    flipped = center_columns(X.T)"
  now: "    flipped = center_columns(X)"
  note: "not flipped"
- style: transposes
  part: center_rows
  line: 15
  was: "    return flipped.T"
  now: "    return flipped"
  note: "not flipped back"
- style: transposes
  part: normalize
  line: 19
  was: "    if axis == 1:"
  now: "    if axis == -1:"
  note: "rows never recognised"
- style: transposes
  part: normalize
  line: 20
  was: "        return normalize(X.T, axis=0).T"
  now: "        return normalize(X.T, axis=0)"
  note: "not flipped back"
- style: transposes
  part: normalize
  line: 21
  was: "    lengths = (X**2).sum(0) ** 0.5"
  now: "    lengths = (X**2).sum(0)"
  note: "root missing"
- style: transposes
  part: normalize
  line: 21
  was: "    lengths = (X**2).sum(0) ** 0.5"
  now: "    lengths = (X.sum(0) ** 2) ** 0.5"
  note: "square of the sum"
- style: transposes
  part: normalize
  line: 22
  was: "    return X / lengths"
  now: "    return X // lengths"
  note: "floor division"
- style: transposes
  part: column_shares
  line: 26
  was: "    totals = X.T.sum(1)"
  now: "    totals = X.T.sum()"
  note: "grand total"
- style: transposes
  part: column_shares
  line: 26
  was: "    totals = X.T.sum(1)"
  now: "    totals = X.T.mean(1)"
  note: "mean for sum"
- style: transposes
  part: column_shares
  line: 27
  was: "    return X / totals"
  now: "    return totals / X"
  note: "ratio inverted"
- style: transposes
  part: inner_and_outer
  line: 32
  was: "    inner = (U.T @ V)[0, 0]"
  now: "    inner = (U.T @ V)"
  note: "left as a matrix"
- style: transposes
  part: add_ones_column
  line: 38
  was: "    ones = np.ones(X.shape[0])"
  now: "    ones = np.zeros(X.shape[0])"
  note: "zeros for ones"
- style: transposes
  part: add_ones_column
  line: 39
  was: "    return np.vstack([ones, X.T]).T"
  now: "    return np.hstack([ones, X.T]).T"
  note: "wrong direction"
- style: transposes
  part: pairwise_distances
  line: 44
  was: "    diff = A.T[:, :, None] - B.T[:, None, :]"
  now: "    diff = A.T[:, :, None] + B.T[:, None, :]"
  note: "plus for minus"
- style: transposes
  part: pairwise_distances
  line: 44
  was: "    diff = A.T[:, :, None] - B.T[:, None, :]"
  now: "    diff = A.T[:, :, None] - A.T[:, None, :]"
  note: "wrong array"
- style: transposes
  part: pairwise_distances
  line: 45
  was: "    return (diff**2).sum(0) ** 0.5"
  now: "    return (diff**2).sum(2) ** 0.5"
  note: "wrong axis"
- style: copy_then_edit
  part: as_column
  line: 5
  was: "    result = np.zeros((v.size, 1), dtype=v.dtype)"
  now: "    result = np.zeros((v.size, 1), dtype=int)"
  note: "values truncated"
- style: copy_then_edit
  part: as_column
  line: 6
  was: "    result[:, 0] = v"
  now: "    result[:, 1] = v"
  note: "one-based index"
- style: copy_then_edit
  part: center_columns
  line: 11
  was: "    result = X.astype(float)"
  now: "    result = X"
  note: "no copy made"
- style: copy_then_edit
  part: center_columns
  line: 12
  was: "    result -= np.average(X, axis=0)"
  now: "    result =- np.average(X, axis=0)"
  note: "operator typed backwards"
- style: copy_then_edit
  part: center_rows
  line: 17
  was: "    result = X.astype(float)"
  now: "    result = X.copy()"
  note: "integer copy"
- style: copy_then_edit
  part: center_rows
  line: 18
  was: "    result -= np.average(X, axis=1).reshape(-1, 1)"
  now: "    result -= np.median(X, axis=1).reshape(-1, 1)"
  note: "median for mean"
- style: copy_then_edit
  part: center_rows
  line: 19
  was: "    return result"
  now: "    return X"
  note: "input returned"
- style: copy_then_edit
  part: normalize
  line: 24
  was: "    if axis == 0:"
  now: "    if axis == 1:"
  note: "branches swapped"
- style: copy_then_edit
  part: normalize
  line: 25
  was: "        for j in range(X.shape[1]):"
  now: "        for j in range(X.shape[0]):"
  note: "rows counted"
- style: copy_then_edit
  part: normalize
  line: 26
  was: "            result[:, j] /= np.linalg.norm(X[:, j])"
  now: "            result[:, j] /= np.linalg.norm(X)"
  note: "length of the whole array"
- style: copy_then_edit
  part: normalize
  line: 29
  was: "            result[i] /= np.linalg.norm(X[i])"
  now: "            result[i] /= np.linalg.norm(X[i], 1)"
  note: "wrong norm"
- style: copy_then_edit
  part: column_shares
  line: 35
  was: "    result /= np.add.reduce(X, axis=0)"
  now: "    result *= np.add.reduce(X, axis=0)"
  note: "times for divide"
- style: copy_then_edit
  part: column_shares
  line: 35
  was: "    result /= np.add.reduce(X, axis=0)"
  now: "    result /= np.add.reduce(X, axis=1)"
  note: "wrong axis"
- style: copy_then_edit
  part: inner_and_outer
  line: 40
  was: "    inner = np.add.reduce(u * v)"
  now: "    inner = np.add.reduce(u + v)"
  note: "sum for product"
- style: copy_then_edit
  part: inner_and_outer
  line: 41
  was: "    outer = np.multiply.outer(u, v)"
  now: "    outer = np.multiply(u, v)"
  note: "elementwise product"
- style: copy_then_edit
  part: inner_and_outer
  line: 42
  was: "    return inner, outer"
  now: "    return outer, inner"
  note: "results swapped"
- style: copy_then_edit
  part: add_ones_column
  line: 48
  was: "    result[:, 1:] = X"
  now: "    result[:, :-1] = X"
  note: "ones left last"
- style: copy_then_edit
  part: pairwise_distances
  line: 54
  was: "    result = -2.0 * A.dot(B.T)"
  now: "    result = -1.0 * A.dot(B.T)"
  note: "factor two missing"
- style: copy_then_edit
  part: pairwise_distances
  line: 55
  was: "    result += np.square(A).sum(axis=1, keepdims=True)"
  now: "    result += np.square(A).sum(axis=1)"
  note: "axis not kept"
- style: copy_then_edit
  part: pairwise_distances
  line: 56
  was: "    result += np.square(B).sum(axis=1)"
  now: "    result -= np.square(B).sum(axis=1)"
  note: "term subtracted"
- style: fill_by_slices
  part: as_column
  line: 7
  was: "    out = np.empty((len(v), 1))"
  now: "    out = np.empty((1, len(v)))"
  note: "allocates a row"
- style: fill_by_slices
  part: as_column
  line: 8
  was: "    out[:, 0] = v"
  now: "    out = v"
  note: "result rebound, not filled"
- style: fill_by_slices
  part: center_columns
  line: 13
  was: "    out = np.zeros(X.shape)"
  now: "    out = np.zeros_like(X)"
  note: "integer result for integer input"
- style: fill_by_slices
  part: center_columns
  line: 14
  was: "    for c in range(X.shape[1]):"
  now: "    for c in range(X.shape[0]):"
  note: "loops over the row count"
- style: fill_by_slices
  part: center_columns
  line: 16
  was: "        out[:, c] = col - col.mean()"
  now: "        out[:, c] = col - X.mean()"
  note: "mean of the whole array"
- style: fill_by_slices
  part: center_rows
  line: 21
  was: "    out = np.zeros_like(X, dtype=float)"
  now: "    out = X"
  note: "writes into the input"
- style: fill_by_slices
  part: center_rows
  line: 23
  was: "        out[r] = row - sum(row) / len(row)"
  now: "        out[r] = row - sum(row) / len(X)"
  note: "divided by the number of rows"
- style: fill_by_slices
  part: center_rows
  line: 23
  was: "        out[r] = row - sum(row) / len(row)"
  now: "        out[r] = (row - sum(row)) / len(row)"
  note: "bracket misplaced"
- style: fill_by_slices
  part: normalize
  line: 30
  was: "    if axis == 0:"
  now: "    if axis == 1:"
  note: "branches swapped"
- style: fill_by_slices
  part: normalize
  line: 32
  was: "            size = np.sqrt(X[:, c] @ X[:, c])"
  now: "            size = X[:, c] @ X[:, c]"
  note: "root forgotten for columns"
- style: fill_by_slices
  part: normalize
  line: 36
  was: "            size = np.sqrt(X[r] @ X[r])"
  now: "            size = np.sqrt(X[r] * X[r])"
  note: "squares never summed"
- style: fill_by_slices
  part: normalize
  line: 35
  was: "        for r in range(rows):"
  now: "        for r in range(rows - 1):"
  note: "last row left at zero"
- style: fill_by_slices
  part: column_shares
  line: 44
  was: "        totals += row"
  now: "        totals = row"
  note: "total overwritten"
- style: fill_by_slices
  part: column_shares
  line: 42
  was: "    totals = np.zeros(X.shape[1])"
  now: "    totals = np.ones(X.shape[1])"
  note: "totals start at one"
- style: fill_by_slices
  part: column_shares
  line: 46
  was: "    out[:] = X / totals"
  now: "    out[:] = 100 * X / totals"
  note: "percentages"
- style: fill_by_slices
  part: inner_and_outer
  line: 53
  was: "        table[r, :] = u[r] * v"
  now: "        table[r, :] = v[r] * u"
  note: "outer transposed"
- style: fill_by_slices
  part: inner_and_outer
  line: 54
  was: "    return np.trace(table), table"
  now: "    return np.sum(table), table"
  note: "whole table summed"
- style: fill_by_slices
  part: inner_and_outer
  line: 52
  was: "    for r in range(u.size):"
  now: "    for r in range(1, u.size):"
  note: "first row skipped"
- style: fill_by_slices
  part: add_ones_column
  line: 59
  was: "    out = np.ones((rows, cols + 1))"
  now: "    out = np.zeros((rows, cols + 1))"
  note: "column of zeros"
- style: fill_by_slices
  part: add_ones_column
  line: 60
  was: "    out[:, 1:] = X"
  now: "    out[:, :-1] = X"
  note: "ones go last"
- style: fill_by_slices
  part: add_ones_column
  line: 59
  was: "    out = np.ones((rows, cols + 1))"
  now: "    out = np.ones((rows, cols))"
  note: "no room for the new column"
- style: fill_by_slices
  part: pairwise_distances
  line: 67
  was: "    gaps -= B"
  now: "    gaps += B"
  note: "points added"
- style: fill_by_slices
  part: pairwise_distances
  line: 68
  was: "    gaps **= 2"
  now: "    gaps *= 2"
  note: "doubled, not squared"
- style: fill_by_slices
  part: pairwise_distances
  line: 69
  was: "    return np.sqrt(gaps.sum(axis=2))"
  now: "    return np.sqrt(gaps.sum(axis=1))"
  note: "summed over the points of B"
- style: delegating
  part: center_columns
  line: 7
  was: "    summed = np.sum(X, axis=axis)"
  now: "    summed = np.mean(X, axis=axis)"
  note: "mean where callers expect a sum"
- style: delegating
  part: normalize
  line: 8
  was: "    return np.expand_dims(summed, axis)"
  now: "    return np.expand_dims(summed, 0)"
  note: "axis always restored in front"
- style: delegating
  part: normalize
  line: 12
  was: "    squares = np.power(X, 2)"
  now: "    squares = np.power(2, X)"
  note: "base and exponent swapped"
- style: delegating
  part: normalize
  line: 13
  was: "    return collapse(squares, axis) ** 0.5"
  now: "    return collapse(squares, axis) ** 1 / 2"
  note: "halved in place of a root"
- style: delegating
  part: normalize
  line: 13
  was: "    return collapse(squares, axis) ** 0.5"
  now: "    return collapse(X, axis) ** 0.5"
  note: "squares never used"
- style: delegating
  part: as_column
  line: 18
  was: "    return row.swapaxes(0, 1)"
  now: "    return row.swapaxes(0, 0)"
  note: "stays a row"
- style: delegating
  part: as_column
  line: 17
  was: "    row = np.atleast_2d(v)"
  now: "    row = np.atleast_1d(v)"
  note: "no second axis"
- style: delegating
  part: center_columns
  line: 22
  was: "    count = len(X)"
  now: "    count = X.size"
  note: "counts every entry"
- style: delegating
  part: center_columns
  line: 23
  was: "    average = collapse(X, 0) / count"
  now: "    average = collapse(X, 1) / count"
  note: "row totals"
- style: delegating
  part: center_columns
  line: 24
  was: "    return X - average"
  now: "    return average - X"
  note: "sign reversed"
- style: delegating
  part: center_rows
  line: 28
  was: "    flipped = center_columns(X.T)"
  now: "    flipped = center_columns(X)"
  note: "input not transposed"
- style: delegating
  part: center_rows
  line: 29
  was: "    return flipped.T"
  now: "    return flipped"
  note: "not transposed back"
- style: delegating
  part: normalize
  line: 33
  was: "    return X / length(X, axis)"
  now: "    return X / length(X, 0)"
  note: "axis ignored"
- style: delegating
  part: normalize
  line: 33
  was: "    return X / length(X, axis)"
  now: "    return X / collapse(X, axis)"
  note: "divided by the sum"
- style: delegating
  part: column_shares
  line: 37
  was: "    budget = collapse(X, 0)"
  now: "    budget = collapse(X, 1)"
  note: "shares of the row"
- style: delegating
  part: column_shares
  line: 38
  was: "    return X / budget"
  now: "    return X // budget"
  note: "floor division"
- style: delegating
  part: inner_and_outer
  line: 42
  was: "    left, right = as_column(u), as_column(v)"
  now: "    left, right = as_column(u), as_column(u)"
  note: "first vector used twice"
- style: delegating
  part: inner_and_outer
  line: 43
  was: "    inner = collapse(left * right, 0).item()"
  now: "    inner = collapse(left * right, 0)"
  note: "inner is a (1, 1) array"
- style: delegating
  part: inner_and_outer
  line: 44
  was: "    outer = left * right.T"
  now: "    outer = left.T * right"
  note: "outer transposed"
- style: delegating
  part: add_ones_column
  line: 50
  was: "    return np.append(ones, X, axis=1)"
  now: "    return np.append(X, ones, axis=1)"
  note: "ones go last"
- style: delegating
  part: add_ones_column
  line: 50
  was: "    return np.append(ones, X, axis=1)"
  now: "    return np.append(ones, X)"
  note: "append flattens"
- style: delegating
  part: pairwise_distances
  line: 55
  was: "    ends = np.expand_dims(B, 0)"
  now: "    ends = np.expand_dims(B, 1)"
  note: "both get the same new axis"
- style: delegating
  part: pairwise_distances
  line: 56
  was: "    arrows = ends - starts"
  now: "    arrows = ends + starts"
  note: "points added"
- style: delegating
  part: pairwise_distances
  line: 57
  was: "    return length(arrows, 2).squeeze(axis=2)"
  now: "    return length(arrows, 2).squeeze()"
  note: "single point loses its axis"
- style: index_grids
  part: as_column
  line: 7
  was: "    i, j = np.meshgrid(np.arange(height), np.arange(width), indexing=\"ij\")"
  now: "    i, j = np.meshgrid(np.arange(height), np.arange(width))"
  note: "default xy indexing"
- style: index_grids
  part: as_column
  line: 8
  was: "    return i, j"
  now: "    return j, i"
  note: "grids swapped"
- style: index_grids
  part: as_column
  line: 7
  was: "    i, j = np.meshgrid(np.arange(height), np.arange(width), indexing=\"ij\")"
  now: "    i, j = np.meshgrid(np.arange(1, height + 1), np.arange(width), indexing=\"ij\")"
  note: "rows counted from one"
- style: index_grids
  part: as_column
  line: 12
  was: "    i, _ = grids(v.shape[0], 1)"
  now: "    _, i = grids(v.shape[0], 1)"
  note: "column grid picks the first entry"
- style: index_grids
  part: as_column
  line: 12
  was: "    i, _ = grids(v.shape[0], 1)"
  now: "    i, _ = grids(1, v.shape[0])"
  note: "sizes swapped"
- style: index_grids
  part: center_columns
  line: 18
  was: "    col_avg = np.average(X, axis=0)"
  now: "    col_avg = np.median(X, axis=0)"
  note: "median in place of the mean"
- style: index_grids
  part: center_columns
  line: 17
  was: "    _, j = grids(*X.shape)"
  now: "    j, _ = grids(*X.shape)"
  note: "means looked up by row number"
- style: index_grids
  part: center_rows
  line: 24
  was: "    row_avg = X.sum(1) / X.shape[1]"
  now: "    row_avg = X.sum(1) / X.shape[0]"
  note: "divided by the number of rows"
- style: index_grids
  part: center_rows
  line: 24
  was: "    row_avg = X.sum(1) / X.shape[1]"
  now: "    row_avg = X.sum(0) / X.shape[1]"
  note: "column totals"
- style: index_grids
  part: center_rows
  line: 25
  was: "    return X - row_avg[i]"
  now: "    return X - row_avg"
  note: "means lined up with the columns"
- style: index_grids
  part: normalize
  line: 30
  was: "    lengths = np.sqrt((X * X).sum(axis))"
  now: "    lengths = np.sqrt(X * X).sum(axis)"
  note: "root before the sum"
- style: index_grids
  part: normalize
  line: 31
  was: "    owner = j if axis == 0 else i"
  now: "    owner = i if axis == 0 else j"
  note: "grids swapped"
- style: index_grids
  part: normalize
  line: 32
  was: "    return X / lengths[owner]"
  now: "    return X * lengths[owner]"
  note: "multiplied by the length"
- style: index_grids
  part: column_shares
  line: 37
  was: "    running = np.cumsum(X, axis=0)"
  now: "    running = np.cumsum(X, axis=1)"
  note: "running total along the rows"
- style: index_grids
  part: column_shares
  line: 38
  was: "    totals = running[-1]"
  now: "    totals = running[0]"
  note: "first row taken as the total"
- style: index_grids
  part: inner_and_outer
  line: 44
  was: "    outer = u[i] * v[j]"
  now: "    outer = u[i] * v[i]"
  note: "same index for both"
- style: index_grids
  part: inner_and_outer
  line: 45
  was: "    inner = outer[i == j].sum()"
  now: "    inner = outer[i != j].sum()"
  note: "off-diagonal summed"
- style: index_grids
  part: inner_and_outer
  line: 46
  was: "    return inner, outer"
  now: "    return outer, inner"
  note: "results swapped"
- style: index_grids
  part: add_ones_column
  line: 51
  was: "    i, j = grids(m, n + 1)"
  now: "    i, j = grids(m, n)"
  note: "last column lost"
- style: index_grids
  part: add_ones_column
  line: 53
  was: "    return np.where(j == 0, 1.0, shifted)"
  now: "    return np.where(i == 0, 1.0, shifted)"
  note: "ones in the first row"
- style: index_grids
  part: add_ones_column
  line: 52
  was: "    shifted = X[i, j - 1]"
  now: "    shifted = X[i, j]"
  note: "columns not shifted"
- style: index_grids
  part: pairwise_distances
  line: 60
  was: "    from_b = B[j.ravel()]"
  now: "    from_b = A[j.ravel()]"
  note: "copied line keeps A"
- style: index_grids
  part: pairwise_distances
  line: 61
  was: "    flat = np.linalg.norm(from_a - from_b, axis=1)"
  now: "    flat = np.linalg.norm(from_a - from_b, 1)"
  note: "axis passed as the order"
- style: index_grids
  part: pairwise_distances
  line: 62
  was: "    return flat.reshape(m, k)"
  now: "    return flat.reshape(k, m)"
  note: "sizes swapped"
- style: ufunc_methods
  part: as_column
  line: 7
  was: "    return np.expand_dims(v, axis=-1)"
  now: "    return np.expand_dims(v, axis=0)"
  note: "a row, not a column"
- style: ufunc_methods
  part: as_column
  line: 7
  was: "    return np.expand_dims(v, axis=-1)"
  now: "    return np.expand_dims(v)"
  note: "required axis left out"
- style: ufunc_methods
  part: center_columns
  line: 11
  was: "    totals = np.add.reduce(X, axis=0)"
  now: "    totals = np.add.reduce(X, axis=None)"
  note: "one total for the whole matrix"
- style: ufunc_methods
  part: center_columns
  line: 12
  was: "    means = np.true_divide(totals, np.size(X, 0))"
  now: "    means = np.true_divide(totals, np.size(X))"
  note: "divides by the number of entries"
- style: ufunc_methods
  part: center_columns
  line: 13
  was: "    return np.subtract(X, means)"
  now: "    return np.subtract(X, means, out=X)"
  note: "writes into the caller's array"
- style: ufunc_methods
  part: center_columns
  line: 13
  was: "    return np.subtract(X, means)"
  now: "    return np.subtract(X, totals)"
  note: "totals subtracted for the means"
- style: ufunc_methods
  part: center_rows
  line: 17
  was: "    totals = np.add.reduce(X, axis=1)"
  now: "    totals = np.add.reduce(X)"
  note: "reduce defaults to axis 0"
- style: ufunc_methods
  part: center_rows
  line: 18
  was: "    means = np.true_divide(totals, np.size(X, 1))"
  now: "    means = np.true_divide(totals, np.size(X, 0))"
  note: "count copied from center_columns"
- style: ufunc_methods
  part: center_rows
  line: 19
  was: "    return np.subtract(X, as_column(means))"
  now: "    return np.subtract(X, means)"
  note: "row means line up with the columns"
- style: ufunc_methods
  part: center_rows
  line: 18
  was: "    means = np.true_divide(totals, np.size(X, 1))"
  now: "    means = np.floor_divide(totals, np.size(X, 1))"
  note: "means rounded down"
- style: ufunc_methods
  part: normalize
  line: 23
  was: "    lengths = np.add.reduce(np.multiply(X, X), axis=axis, dtype=float)"
  now: "    lengths = np.add.reduce(np.abs(X), axis=axis, dtype=float)"
  note: "magnitudes summed, not squares"
- style: ufunc_methods
  part: normalize
  line: 23
  was: "    lengths = np.add.reduce(np.multiply(X, X), axis=axis, dtype=float)"
  now: "    lengths = np.add.reduce(np.multiply(X, X), axis=0, dtype=float)"
  note: "axis hard-coded"
- style: ufunc_methods
  part: normalize
  line: 23
  was: "    lengths = np.add.reduce(np.multiply(X, X), axis=axis, dtype=float)"
  now: "    lengths = np.add.reduce(np.multiply(X, X), axis=axis)"
  note: "root cannot be written into an integer array"
- style: ufunc_methods
  part: normalize
  line: 24
  was: "    np.sqrt(lengths, out=lengths)"
  now: "    np.sqrt(lengths)"
  note: "root computed and thrown away"
- style: ufunc_methods
  part: normalize
  line: 25
  was: "    return np.divide(X, np.expand_dims(lengths, axis))"
  now: "    return np.divide(X, np.expand_dims(lengths, 1 - axis))"
  note: "axis put back on the wrong side"
- style: ufunc_methods
  part: column_shares
  line: 30
  was: "    return np.divide(X, running[-1])"
  now: "    return np.divide(X, running)"
  note: "divided by the running totals"
- style: ufunc_methods
  part: column_shares
  line: 30
  was: "    return np.divide(X, running[-1])"
  now: "    return np.divide(X, running[:, -1])"
  note: "last column for the last row"
- style: ufunc_methods
  part: column_shares
  line: 29
  was: "    running = np.add.accumulate(X, axis=0)"
  now: "    running = np.add.reduce(X, axis=0)"
  note: "only the last column's total is then used"
- style: ufunc_methods
  part: inner_and_outer
  line: 34
  was: "    table = np.multiply.outer(u, v)"
  now: "    table = np.multiply.outer(v, u)"
  note: "table transposed"
- style: ufunc_methods
  part: inner_and_outer
  line: 34
  was: "    table = np.multiply.outer(u, v)"
  now: "    table = np.add.outer(u, v)"
  note: "table of sums"
- style: ufunc_methods
  part: inner_and_outer
  line: 35
  was: "    return np.add.reduce(table.diagonal()), table"
  now: "    return np.add.reduce(table.ravel()), table"
  note: "sums the whole table"
- style: ufunc_methods
  part: add_ones_column
  line: 39
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    return np.pad(X, ((0, 0), (0, 1)), constant_values=1)"
  note: "ones put last"
- style: ufunc_methods
  part: add_ones_column
  line: 39
  was: "    return np.pad(X, ((0, 0), (1, 0)), constant_values=1)"
  now: "    return np.pad(X, ((0, 0), (1, 0)))"
  note: "pads with zeros"
- style: ufunc_methods
  part: pairwise_distances
  line: 43
  was: "    gaps = np.subtract(np.expand_dims(A, 1), np.expand_dims(B, 0), dtype=float)"
  now: "    gaps = np.subtract(np.expand_dims(A, 0), np.expand_dims(B, 1), dtype=float)"
  note: "result comes out (k, m)"
- style: ufunc_methods
  part: pairwise_distances
  line: 44
  was: "    np.square(gaps, out=gaps)"
  now: "    np.abs(gaps, out=gaps)"
  note: "differences not squared"
- style: ufunc_methods
  part: pairwise_distances
  line: 45
  was: "    summed = np.add.reduce(gaps, axis=2)"
  now: "    summed = np.add.reduce(gaps, axis=1)"
  note: "sums over the points of B"
- style: reshape_everything
  part: as_column
  line: 8
  was: "    return v.reshape((n, 1))"
  now: "    return v.reshape((n,))"
  note: "still rank-1"
- style: reshape_everything
  part: as_column
  line: 7
  was: "    n = len(v)"
  now: "    n = v.shape"
  note: "a tuple where a length is due"
- style: reshape_everything
  part: center_columns
  line: 13
  was: "    avg = sum(X) / rows  # sum() adds the rows together"
  now: "    avg = np.sum(X) / rows  # sum() adds the rows together"
  note: "NumPy's sum adds every entry"
- style: reshape_everything
  part: center_columns
  line: 13
  was: "    avg = sum(X) / rows  # sum() adds the rows together"
  now: "    avg = sum(X) / cols  # sum() adds the rows together"
  note: "divided by the wrong count"
- style: reshape_everything
  part: center_columns
  line: 14
  was: "    avg = avg.reshape((1, cols))"
  now: "    avg = avg.reshape((cols, 1))"
  note: "means made a column"
- style: reshape_everything
  part: center_columns
  line: 15
  was: "    return X - avg"
  now: "    return avg - X"
  note: "subtracted the wrong way round"
- style: reshape_everything
  part: center_rows
  line: 19
  was: "    rows, cols = X.shape"
  now: "    cols, rows = X.shape"
  note: "shape unpacked the wrong way round"
- style: reshape_everything
  part: center_rows
  line: 20
  was: "    avg = X.sum(1) / cols"
  now: "    avg = X.mean(1) / cols"
  note: "averaged twice"
- style: reshape_everything
  part: center_rows
  line: 21
  was: "    avg = avg.reshape((rows, 1))"
  now: "    avg.reshape((rows, 1))"
  note: "reshape used as if it worked in place"
- style: reshape_everything
  part: center_rows
  line: 22
  was: "    return X - avg"
  now: "    return avg"
  note: "returns the means"
- style: reshape_everything
  part: normalize
  line: 27
  was: "    sq = X * X"
  now: "    sq = X * 2"
  note: "doubled, not squared"
- style: reshape_everything
  part: normalize
  line: 28
  was: "    if axis == 0:"
  now: "    if axis == 1:"
  note: "first branch tests the wrong axis"
- style: reshape_everything
  part: normalize
  line: 31
  was: "        size = sq.sum(1).reshape((rows, 1))"
  now: "        size = X.sum(1).reshape((rows, 1))"
  note: "rows summed without squaring"
- style: reshape_everything
  part: normalize
  line: 32
  was: "    size = size**0.5"
  now: "        size = size**0.5"
  note: "root taken only for rows"
- style: reshape_everything
  part: normalize
  line: 33
  was: "    return X / size"
  now: "    return sq / size"
  note: "squares scaled in place of the entries"
- style: reshape_everything
  part: column_shares
  line: 37
  was: "    cols = X.shape[1]"
  now: "    cols = X.shape[0]"
  note: "column count from the wrong axis"
- style: reshape_everything
  part: column_shares
  line: 39
  was: "    return X / budget"
  now: "    return 100 * X / budget"
  note: "percentages"
- style: reshape_everything
  part: column_shares
  line: 38
  was: "    budget = X.sum(0).reshape((1, cols))"
  now: "    budget = X.max(0).reshape((1, cols))"
  note: "share of the largest entry"
- style: reshape_everything
  part: inner_and_outer
  line: 46
  was: "    return first[0, 0], second"
  now: "    return first, second"
  note: "inner product left as (1, 1)"
- style: reshape_everything
  part: inner_and_outer
  line: 45
  was: "    second = u.reshape((n, 1)).dot(v.reshape((1, n)))"
  now: "    second = u.reshape((n, 1)).dot(u.reshape((1, n)))"
  note: "u used twice"
- style: reshape_everything
  part: inner_and_outer
  line: 46
  was: "    return first[0, 0], second"
  now: "    return second, first[0, 0]"
  note: "results in the wrong order"
- style: reshape_everything
  part: add_ones_column
  line: 51
  was: "    ones = np.array([1] * rows).reshape((rows, 1))"
  now: "    ones = np.array([1 * rows]).reshape((rows, 1))"
  note: "repetition inside the brackets"
- style: reshape_everything
  part: add_ones_column
  line: 52
  was: "    return np.append(ones, X, axis=1)"
  now: "    return np.append(ones, X)"
  note: "append flattens without an axis"
- style: reshape_everything
  part: pairwise_distances
  line: 57
  was: "    k = B.shape[0]"
  now: "    k = A.shape[0]"
  note: "assumes as many points in B as in A"
- style: reshape_everything
  part: pairwise_distances
  line: 60
  was: "    d = (A3 - B3) ** 2"
  now: "    d = A3**2 - B3**2"
  note: "difference of squares"
- style: reshape_everything
  part: pairwise_distances
  line: 62
  was: "    return d**0.5"
  now: "    return d**1 / 2"
  note: "exponent not bracketed"
- style: einsum_strings
  part: as_column
  line: 10
  was: "    return v[..., None]"
  now: "    return v[None, ...]"
  note: "a row, not a column"
- style: einsum_strings
  part: as_column
  line: 10
  was: "    return v[..., None]"
  now: "    return v[..., 1]"
  note: "1 written for a new axis of length 1"
- style: einsum_strings
  part: center_columns
  line: 14
  was: "    mu_j = np.einsum(\"ij->j\", X) / X.shape[0]"
  now: "    mu_j = np.einsum(\"ij->i\", X) / X.shape[0]"
  note: "keeps the row index"
- style: einsum_strings
  part: center_columns
  line: 14
  was: "    mu_j = np.einsum(\"ij->j\", X) / X.shape[0]"
  now: "    mu_j = np.einsum(\"ij->j\", X)"
  note: "sum never divided"
- style: einsum_strings
  part: center_columns
  line: 15
  was: "    return X - mu_j[None, :]"
  now: "    return X - mu_j[:, None]"
  note: "means stood up as a column"
- style: einsum_strings
  part: center_rows
  line: 19
  was: "    mu_i = np.einsum(\"ij->i\", X) / X.shape[1]"
  now: "    mu_i = np.einsum(\"ij->j\", X) / X.shape[1]"
  note: "subscripts copied from center_columns"
- style: einsum_strings
  part: center_rows
  line: 19
  was: "    mu_i = np.einsum(\"ij->i\", X) / X.shape[1]"
  now: "    mu_i = np.einsum(\"ij->i\", X) / len(X)"
  note: "divided by the number of rows"
- style: einsum_strings
  part: center_rows
  line: 20
  was: "    return X - mu_i[:, None]"
  now: "    return X - mu_i.T"
  note: "transposing a rank-1 array does nothing"
- style: einsum_strings
  part: center_rows
  line: 20
  was: "    return X - mu_i[:, None]"
  now: "    return X / mu_i[:, None]"
  note: "divided by the mean"
- style: einsum_strings
  part: normalize
  line: 5
  was: "SQUARED_LENGTH = {0: \"ij,ij->j\", 1: \"ij,ij->i\"}"
  now: "SQUARED_LENGTH = {0: \"ij,ij->i\", 1: \"ij,ij->j\"}"
  note: "axis taken as the index that is kept"
- style: einsum_strings
  part: normalize
  line: 6
  was: "RESCALE = {0: \"ij,j->ij\", 1: \"ij,i->ij\"}"
  now: "RESCALE = {0: \"ij,j->ij\", 1: \"ij,i->ji\"}"
  note: "scaled rows come out transposed"
- style: einsum_strings
  part: normalize
  line: 5
  was: "SQUARED_LENGTH = {0: \"ij,ij->j\", 1: \"ij,ij->i\"}"
  now: "SQUARED_LENGTH = {0: \"ij,kj->j\", 1: \"ij,ij->i\"}"
  note: "square of the sum for the sum of the squares"
- style: einsum_strings
  part: normalize
  line: 25
  was: "    factor = 1 / np.sqrt(length2)"
  now: "    factor = 1 / length2"
  note: "root forgotten"
- style: einsum_strings
  part: normalize
  line: 25
  was: "    factor = 1 / np.sqrt(length2)"
  now: "    factor = np.sqrt(length2)"
  note: "multiplied by the length"
- style: einsum_strings
  part: normalize
  line: 26
  was: "    return np.einsum(RESCALE[axis], X, factor)"
  now: "    return np.einsum(RESCALE[0], X, factor)"
  note: "always rescales the columns"
- style: einsum_strings
  part: column_shares
  line: 30
  was: "    total_j = np.einsum(\"ij->j\", X)"
  now: "    total_j = np.einsum(\"ij->\", X)"
  note: "grand total"
- style: einsum_strings
  part: column_shares
  line: 31
  was: "    return np.einsum(RESCALE[0], X, 1 / total_j)"
  now: "    return np.einsum(RESCALE[1], X, 1 / total_j)"
  note: "scales the rows"
- style: einsum_strings
  part: column_shares
  line: 31
  was: "    return np.einsum(RESCALE[0], X, 1 / total_j)"
  now: "    return np.einsum(RESCALE[0], X, total_j**-1)"
  note: "integers to a negative power"
- style: einsum_strings
  part: inner_and_outer
  line: 35
  was: "    scalar = np.einsum(\"i,i->\", u, v)"
  now: "    scalar = np.einsum(\"i,j->\", u, v)"
  note: "product of the two sums"
- style: einsum_strings
  part: inner_and_outer
  line: 36
  was: "    tensor = np.einsum(\"i,j->ij\", u, v)"
  now: "    tensor = np.einsum(\"i,i->i\", u, v)"
  note: "elementwise product for the outer one"
- style: einsum_strings
  part: add_ones_column
  line: 41
  was: "    return np.c_[np.ones(len(X)), X]"
  now: "    return np.r_[np.ones(len(X)), X]"
  note: "joins along the rows"
- style: einsum_strings
  part: add_ones_column
  line: 41
  was: "    return np.c_[np.ones(len(X)), X]"
  now: "    return np.c_[1, X]"
  note: "expects the 1 to broadcast"
- style: einsum_strings
  part: add_ones_column
  line: 41
  was: "    return np.c_[np.ones(len(X)), X]"
  now: "    return np.c_[np.ones_like(X), X]"
  note: "a whole block of ones"
- style: einsum_strings
  part: pairwise_distances
  line: 45
  was: "    r_ijc = A[:, None, :] - B[None, :, :]"
  now: "    r_ijc = A[:, None, :] - B[:, None, :]"
  note: "new axis in the same place for both"
- style: einsum_strings
  part: pairwise_distances
  line: 46
  was: "    r2_ij = np.einsum(\"ijc,ijc->ij\", r_ijc, r_ijc)"
  now: "    r2_ij = np.einsum(\"ijc,ijc->ic\", r_ijc, r_ijc)"
  note: "contracts the wrong index"
- style: einsum_strings
  part: pairwise_distances
  line: 47
  was: "    return np.sqrt(r2_ij)"
  now: "    return r2_ij"
  note: "squared distances"
- style: r_sweep
  part: center_rows
  line: 8
  was: "ROWS = 1"
  now: "ROWS = 0"
  note: "NumPy's numbering among R's margins"
- style: r_sweep
  part: center_columns
  line: 13
  was: "    return x.shape[0]"
  now: "    return x.shape[1]"
  note: "dimensions counted from 1"
- style: r_sweep
  part: column_shares
  line: 17
  was: "    return np.sum(x, axis=0)"
  now: "    return np.cumsum(x, axis=0)"
  note: "running sums for the totals"
- style: r_sweep
  part: center_columns
  line: 21
  was: "    return col_sums(x) / nrow(x)"
  now: "    return col_sums(x) / (nrow(x) - 1)"
  note: "the variance's divisor used for the mean"
- style: r_sweep
  part: center_columns
  line: 24
  was: "def sweep(x, margin, stats, fun=operator.sub):"
  now: "def sweep(x, margin, stats, fun=operator.isub):"
  note: "subtracts in place"
- style: r_sweep
  part: center_columns
  line: 26
  was: "    dims[margin - 1] = len(stats)"
  now: "    dims[margin] = len(stats)"
  note: "margin not converted to count from 0"
- style: r_sweep
  part: center_columns
  line: 27
  was: "    return fun(x, np.reshape(stats, dims))"
  now: "    return fun(np.reshape(stats, dims), x)"
  note: "operands swapped"
- style: r_sweep
  part: center_rows
  line: 27
  was: "    return fun(x, np.reshape(stats, dims))"
  now: "    return fun(x, stats)"
  note: "relies on R's recycling"
- style: r_sweep
  part: as_column
  line: 31
  was: "    return np.column_stack(pieces)"
  now: "    return np.hstack(pieces)"
  note: "hstack keeps rank-1 pieces flat"
- style: r_sweep
  part: as_column
  line: 35
  was: "    return cbind(v)"
  now: "    return cbind(*v)"
  note: "each entry becomes a column"
- style: r_sweep
  part: center_columns
  line: 39
  was: "    return sweep(X, COLS, col_means(X))"
  now: "    return sweep(X, COLS, np.mean(X))"
  note: "one mean for the whole matrix"
- style: r_sweep
  part: center_rows
  line: 43
  was: "    row_means = col_means(X.T)"
  now: "    row_means = col_means(X).T"
  note: "transposed after averaging"
- style: r_sweep
  part: center_rows
  line: 44
  was: "    return sweep(X, ROWS, row_means)"
  now: "    return sweep(X, COLS, row_means)"
  note: "margin copied from center_columns"
- style: r_sweep
  part: normalize
  line: 48
  was: "    margin = COLS if axis == 0 else ROWS"
  now: "    margin = COLS if axis == 1 else ROWS"
  note: "margins swapped"
- style: r_sweep
  part: normalize
  line: 49
  was: "    ss = np.sum(X**2, axis=axis)"
  now: "    ss = np.sum(X ^ 2, axis=axis)"
  note: "R's power operator"
- style: r_sweep
  part: normalize
  line: 49
  was: "    ss = np.sum(X**2, axis=axis)"
  now: "    ss = np.mean(X**2, axis=axis)"
  note: "root mean square for the length"
- style: r_sweep
  part: normalize
  line: 50
  was: "    return sweep(X, margin, np.sqrt(ss), operator.truediv)"
  now: "    return sweep(X, margin, np.sqrt(ss))"
  note: "sweep subtracts by default"
- style: r_sweep
  part: column_shares
  line: 55
  was: "    return sweep(X, COLS, col_sums(X), fun=operator.truediv)"
  now: "    return sweep(X, COLS, col_means(X), fun=operator.truediv)"
  note: "divided by the mean"
- style: r_sweep
  part: column_shares
  line: 55
  was: "    return sweep(X, COLS, col_sums(X), fun=operator.truediv)"
  now: "    return sweep(X, COLS, col_sums(X), fun=operator.floordiv)"
  note: "floor division"
- style: r_sweep
  part: inner_and_outer
  line: 59
  was: "    crossprod = np.sum(u * v)"
  now: "    crossprod = u * v"
  note: "products never summed"
- style: r_sweep
  part: inner_and_outer
  line: 60
  was: "    tcrossprod = cbind(u) @ cbind(v).T"
  now: "    tcrossprod = cbind(u).T @ cbind(v)"
  note: "transpose on the wrong factor"
- style: r_sweep
  part: add_ones_column
  line: 65
  was: "    intercept = np.repeat(1, nrow(X))"
  now: "    intercept = np.repeat(nrow(X), 1)"
  note: "value and count swapped"
- style: r_sweep
  part: add_ones_column
  line: 66
  was: "    return cbind(intercept, X)"
  now: "    return cbind(X, intercept)"
  note: "ones put last"
- style: r_sweep
  part: pairwise_distances
  line: 71
  was: "    i, j = np.meshgrid(np.arange(nrow(A)), np.arange(nrow(B)), indexing=\"ij\")"
  now: "    i, j = np.meshgrid(np.arange(nrow(A)), np.arange(nrow(B)))"
  note: "meshgrid's default order scrambles the pairs"
- style: r_sweep
  part: pairwise_distances
  line: 72
  was: "    long = A[i.ravel()] - B[j.ravel()]"
  now: "    long = A[i.ravel()] - B[i.ravel()]"
  note: "same index for both sets"
- style: r_sweep
  part: pairwise_distances
  line: 74
  was: "    return dist.reshape(nrow(A), nrow(B))"
  now: "    return dist.reshape(nrow(A), nrow(B), order=\"F\")"
  note: "filled by columns, as R does"
- style: forum_recipes
  part: as_column
  line: 7
  was: "    return np.atleast_2d(v).T"
  now: "    return np.atleast_2d(v)"
  note: "a row, not a column"
- style: forum_recipes
  part: as_column
  line: 7
  was: "    return np.atleast_2d(v).T"
  now: "    return np.atleast_2d(v.T)"
  note: "transposed while still rank-1"
- style: forum_recipes
  part: center_columns
  line: 11
  was: "    return vec - np.average(vec)"
  now: "    return vec - np.median(vec)"
  note: "median for the mean"
- style: forum_recipes
  part: center_columns
  line: 11
  was: "    return vec - np.average(vec)"
  now: "    return (vec - np.average(vec)) / np.std(vec)"
  note: "recipe also standardises"
- style: forum_recipes
  part: center_columns
  line: 20
  was: "    return np.apply_along_axis(demean, 0, X)"
  now: "    return np.apply_along_axis(demean, 1, X)"
  note: "centres the rows"
- style: forum_recipes
  part: center_columns
  line: 20
  was: "    return np.apply_along_axis(demean, 0, X)"
  now: "    return np.apply_along_axis(demean(X), 0, X)"
  note: "function called, not passed"
- style: forum_recipes
  part: center_rows
  line: 24
  was: "    centered = [demean(row) for row in X]"
  now: "    centered = [demean(row) for row in X.T]"
  note: "loops over the columns"
- style: forum_recipes
  part: center_rows
  line: 24
  was: "    centered = [demean(row) for row in X]"
  now: "    centered = [demean(X) for row in X]"
  note: "whole matrix passed for the row"
- style: forum_recipes
  part: center_rows
  line: 25
  was: "    return np.vstack(centered)"
  now: "    return np.hstack(centered)"
  note: "rows joined end to end"
- style: forum_recipes
  part: normalize
  line: 15
  was: "    magnitude = np.sqrt(vec.dot(vec))"
  now: "    magnitude = np.sqrt(vec * vec)"
  note: "squares never summed"
- style: forum_recipes
  part: normalize
  line: 15
  was: "    magnitude = np.sqrt(vec.dot(vec))"
  now: "    magnitude = np.linalg.norm(vec, 1)"
  note: "the 1-norm"
- style: forum_recipes
  part: normalize
  line: 16
  was: "    return vec / magnitude"
  now: "    return vec / (magnitude + 0.01)"
  note: "large guard against division by zero"
- style: forum_recipes
  part: normalize
  line: 29
  was: "    return np.apply_along_axis(unit_vector, axis, X)"
  now: "    return np.apply_along_axis(unit_vector, X, axis)"
  note: "array and axis swapped"
- style: forum_recipes
  part: normalize
  line: 29
  was: "    return np.apply_along_axis(unit_vector, axis, X)"
  now: "    return np.apply_along_axis(unit_vector, -1, X)"
  note: "axis left as in the recipe"
- style: forum_recipes
  part: column_shares
  line: 33
  was: "    data = np.asarray(X, dtype=float)"
  now: "    data = np.asarray(X)"
  note: "reciprocal of an integer is 0"
- style: forum_recipes
  part: column_shares
  line: 34
  was: "    weights = np.reciprocal(data.sum(axis=0))"
  now: "    weights = np.reciprocal(data.sum(axis=1))"
  note: "row totals"
- style: forum_recipes
  part: column_shares
  line: 35
  was: "    return data @ np.diag(weights)"
  now: "    return data * np.diag(weights)"
  note: "star as a matrix product"
- style: forum_recipes
  part: inner_and_outer
  line: 39
  was: "    dot_product = np.vdot(u, v)"
  now: "    dot_product = np.cross(u, v)"
  note: "cross product for the dot product"
- style: forum_recipes
  part: inner_and_outer
  line: 40
  was: "    outer_product = np.kron(u, v).reshape(u.size, v.size)"
  now: "    outer_product = np.kron(u, v)"
  note: "outer product left flat"
- style: forum_recipes
  part: add_ones_column
  line: 45
  was: "    return np.insert(X, 0, values=1, axis=1)"
  now: "    return np.insert(X, 1, values=1, axis=1)"
  note: "inserted as the second column"
- style: forum_recipes
  part: add_ones_column
  line: 45
  was: "    return np.insert(X, 0, values=1, axis=1)"
  now: "    return np.insert(X, 0, values=1, axis=0)"
  note: "a row of ones"
- style: forum_recipes
  part: pairwise_distances
  line: 50
  was: "    a2 = np.sum(np.square(A), axis=1)[:, np.newaxis]"
  now: "    a2 = np.sum(np.square(A), axis=1)"
  note: "lengths of A line up with the columns"
- style: forum_recipes
  part: pairwise_distances
  line: 51
  was: "    b2 = np.sum(np.square(B), axis=1)"
  now: "    b2 = np.square(np.sum(B, axis=1))"
  note: "summed before squaring"
- style: forum_recipes
  part: pairwise_distances
  line: 52
  was: "    dists = -2 * np.dot(A, B.T)"
  now: "    dists = -np.dot(A, B.T)"
  note: "factor 2 lost from the cross term"
- style: forum_recipes
  part: pairwise_distances
  line: 53
  was: "    dists = dists + a2 + b2"
  now: "    dists = dists + a2 - b2"
  note: "wrong sign on the last square"
- style: forum_recipes
  part: pairwise_distances
  line: 54
  was: "    dists = np.maximum(dists, 0)  # rounding can leave tiny negatives"
  now: "    dists = np.max(dists, 0)  # rounding can leave tiny negatives"
  note: "max reduces where maximum compares"
- style: spreadsheet_user
  part: center_columns
  line: 7
  was: "    filled = np.zeros(sheet.shape)"
  now: "    filled = np.zeros_like(sheet)"
  note: "results stored in an integer array"
- style: spreadsheet_user
  part: center_columns
  line: 7
  was: "    filled = np.zeros(sheet.shape)"
  now: "    filled = np.asarray(sheet, dtype=float)"
  note: "caller's array overwritten"
- style: spreadsheet_user
  part: center_columns
  line: 8
  was: "    for col in range(sheet.shape[1]):"
  now: "    for col in range(sheet.shape[0]):"
  note: "loop bound from the rows"
- style: spreadsheet_user
  part: center_columns
  line: 8
  was: "    for col in range(sheet.shape[1]):"
  now: "    for col in range(1, sheet.shape[1]):"
  note: "first column skipped"
- style: spreadsheet_user
  part: center_columns
  line: 9
  was: "        filled[:, col] = formula(sheet[:, col])"
  now: "        filled[:, col] = formula(filled[:, col])"
  note: "read from the empty result"
- style: spreadsheet_user
  part: center_columns
  line: 10
  was: "    return filled"
  now: "        return filled"
  note: "return inside the loop"
- style: spreadsheet_user
  part: center_rows
  line: 14
  was: "    return np.vstack([formula(row) for row in sheet])"
  now: "    return np.hstack([formula(row) for row in sheet])"
  note: "rows joined end to end"
- style: spreadsheet_user
  part: center_columns
  line: 18
  was: "    average = sum(cells) / len(cells)"
  now: "    average = sum(cells) // len(cells)"
  note: "floor division"
- style: spreadsheet_user
  part: center_columns
  line: 19
  was: "    return cells - average"
  now: "    return average - cells"
  note: "difference reversed"
- style: spreadsheet_user
  part: inner_and_outer
  line: 23
  was: "    return (first * second).sum()"
  now: "    return first.sum() * second.sum()"
  note: "product of the sums"
- style: spreadsheet_user
  part: normalize
  line: 27
  was: "    length = np.sqrt(sumproduct(cells, cells))"
  now: "    length = sumproduct(cells, cells)"
  note: "root missing"
- style: spreadsheet_user
  part: normalize
  line: 27
  was: "    length = np.sqrt(sumproduct(cells, cells))"
  now: "    length = np.sqrt(sum(cells) ** 2)"
  note: "squared after summing"
- style: spreadsheet_user
  part: normalize
  line: 28
  was: "    return cells / length"
  now: "    return cells / len(cells)"
  note: "count instead of length"
- style: spreadsheet_user
  part: as_column
  line: 32
  was: "    return np.array([[cell] for cell in v])"
  now: "    return np.array([[cell for cell in v]])"
  note: "row instead of a column"
- style: spreadsheet_user
  part: center_rows
  line: 40
  was: "    return fill_down(minus_average, X)"
  now: "    return fill_across(minus_average, X)"
  note: "copied from the columns"
- style: spreadsheet_user
  part: center_columns
  line: 36
  was: "    return fill_across(minus_average, X)"
  now: "    return fill_across(minus_average(X), X)"
  note: "formula called instead of passed"
- style: spreadsheet_user
  part: normalize
  line: 44
  was: "    fill = fill_across if axis == 0 else fill_down"
  now: "    fill = fill_across if axis == 1 else fill_down"
  note: "axes swapped"
- style: spreadsheet_user
  part: column_shares
  line: 49
  was: "    return fill_across(lambda cells: cells / cells.sum(), X)"
  now: "    return fill_across(lambda cells: cells / X.sum(), X)"
  note: "share of the grand total"
- style: spreadsheet_user
  part: column_shares
  line: 49
  was: "    return fill_across(lambda cells: cells / cells.sum(), X)"
  now: "    return fill_across(lambda cells: 100 * cells / cells.sum(), X)"
  note: "percentages"
- style: spreadsheet_user
  part: inner_and_outer
  line: 53
  was: "    inner = sumproduct(u, v)"
  now: "    inner = sumproduct(u, u)"
  note: "same vector twice"
- style: spreadsheet_user
  part: inner_and_outer
  line: 54
  was: "    times_table = np.column_stack([u * heading for heading in v])"
  now: "    times_table = np.array([u * heading for heading in v])"
  note: "table transposed"
- style: spreadsheet_user
  part: add_ones_column
  line: 60
  was: "    sheet = np.ones((rows, cols + 1))"
  now: "    sheet = np.zeros((rows, cols + 1))"
  note: "column of zeros"
- style: spreadsheet_user
  part: add_ones_column
  line: 60
  was: "    sheet = np.ones((rows, cols + 1))"
  now: "    sheet = np.ones(rows, cols + 1)"
  note: "shape not a tuple"
- style: spreadsheet_user
  part: add_ones_column
  line: 61
  was: "    sheet[:, 1:] = X"
  now: "    sheet[:, :cols] = X"
  note: "ones come last"
- style: spreadsheet_user
  part: pairwise_distances
  line: 68
  was: "    left = np.repeat(A, k, axis=0)"
  now: "    left = np.tile(A, (k, 1))"
  note: "both sides tiled"
- style: spreadsheet_user
  part: pairwise_distances
  line: 69
  was: "    right = np.tile(B, (m, 1))"
  now: "    right = np.tile(B, m)"
  note: "tiled sideways"
- style: spreadsheet_user
  part: pairwise_distances
  line: 70
  was: "    sumsq = ((left - right) ** 2).sum(axis=1)"
  now: "    sumsq = (left - right**2).sum(axis=1)"
  note: "bracket missing"
- style: spreadsheet_user
  part: pairwise_distances
  line: 71
  was: "    return np.sqrt(sumsq).reshape(m, k)"
  now: "    return np.sqrt(sumsq).reshape(k, m)"
  note: "sizes swapped in the reshape"
- style: named_axes
  part: center_columns
  line: 11
  was: "    restored = np.expand_dims(summary, axis)"
  now: "    restored = np.expand_dims(summary, 1 - axis)"
  note: "the other axis restored"
- style: named_axes
  part: center_rows
  line: 11
  was: "    restored = np.expand_dims(summary, axis)"
  now: "    restored = np.expand_dims(summary, DOWN)"
  note: "axis ignored"
- style: named_axes
  part: center_rows
  line: 12
  was: "    return np.broadcast_to(restored, shape)"
  now: "    return np.broadcast_to(summary, shape)"
  note: "restored array unused"
- style: named_axes
  part: center_rows
  line: 12
  was: "    return np.broadcast_to(restored, shape)"
  now: "    return np.resize(restored, shape)"
  note: "resize instead of broadcasting"
- style: named_axes
  part: as_column
  line: 16
  was: "    return np.expand_dims(v, ACROSS)"
  now: "    return np.expand_dims(v, DOWN)"
  note: "row instead of a column"
- style: named_axes
  part: as_column
  line: 16
  was: "    return np.expand_dims(v, ACROSS)"
  now: "    return np.transpose(v)"
  note: "transposed a rank-1 array"
- style: named_axes
  part: center_columns
  line: 20
  was: "    column_means = np.mean(X, axis=DOWN)"
  now: "    column_means = np.mean(X, axis=ACROSS)"
  note: "means of the rows"
- style: named_axes
  part: center_columns
  line: 20
  was: "    column_means = np.mean(X, axis=DOWN)"
  now: "    column_means = np.sum(X, axis=DOWN)"
  note: "totals instead of means"
- style: named_axes
  part: center_columns
  line: 21
  was: "    return X - stretch(column_means, DOWN, X.shape)"
  now: "    return stretch(column_means, DOWN, X.shape)"
  note: "means returned"
- style: named_axes
  part: center_rows
  line: 25
  was: "    row_means = np.mean(X, axis=ACROSS)"
  now: "    row_means = np.mean(X, axis=ACROSS, keepdims=True)"
  note: "axis kept and then added again"
- style: named_axes
  part: center_rows
  line: 26
  was: "    offsets = stretch(row_means, ACROSS, X.shape)"
  now: "    offsets = stretch(row_means, DOWN, X.shape)"
  note: "stretched along the wrong axis"
- style: named_axes
  part: center_rows
  line: 27
  was: "    return X - offsets"
  now: "    return X - row_means"
  note: "unstretched means subtracted"
- style: named_axes
  part: normalize
  line: 31
  was: "    squares = np.power(X, 2)"
  now: "    squares = np.power(2, X)"
  note: "base and exponent swapped"
- style: named_axes
  part: normalize
  line: 32
  was: "    lengths = np.sqrt(np.sum(squares, axis=axis))"
  now: "    lengths = np.sum(np.sqrt(squares), axis=axis)"
  note: "root before the sum"
- style: named_axes
  part: normalize
  line: 32
  was: "    lengths = np.sqrt(np.sum(squares, axis=axis))"
  now: "    lengths = np.sqrt(np.mean(squares, axis=axis))"
  note: "root mean square"
- style: named_axes
  part: normalize
  line: 33
  was: "    return X / stretch(lengths, axis, X.shape)"
  now: "    return squares / stretch(lengths, axis, X.shape)"
  note: "squares scaled instead of X"
- style: named_axes
  part: column_shares
  line: 37
  was: "    budgets = np.sum(X, axis=DOWN)"
  now: "    budgets = np.max(X, axis=DOWN)"
  note: "share of the largest entry"
- style: named_axes
  part: column_shares
  line: 38
  was: "    return X / stretch(budgets, DOWN, X.shape)"
  now: "    return stretch(budgets, DOWN, X.shape) / X"
  note: "ratio upside down"
- style: named_axes
  part: inner_and_outer
  line: 43
  was: "    side = stretch(u, ACROSS, table_shape)"
  now: "    side = stretch(u, DOWN, table_shape)"
  note: "both vectors along the top"
- style: named_axes
  part: inner_and_outer
  line: 45
  was: "    outer = side * top"
  now: "    outer = side @ top"
  note: "matrix product of the tables"
- style: named_axes
  part: inner_and_outer
  line: 46
  was: "    inner = np.trace(outer)"
  now: "    inner = np.diag(outer)"
  note: "diagonal not summed"
- style: named_axes
  part: inner_and_outer
  line: 47
  was: "    return inner, outer"
  now: "    return outer, inner"
  note: "results swapped"
- style: named_axes
  part: add_ones_column
  line: 51
  was: "    ones = as_column(np.ones(X.shape[DOWN]))"
  now: "    ones = np.ones(X.shape[DOWN])"
  note: "rank-1 ones"
- style: named_axes
  part: add_ones_column
  line: 52
  was: "    return np.concatenate((ones, X), axis=ACROSS)"
  now: "    return np.concatenate((X, ones), axis=ACROSS)"
  note: "ones come last"
- style: named_axes
  part: pairwise_distances
  line: 56
  was: "    cube_shape = (A.shape[DOWN], B.shape[DOWN], A.shape[ACROSS])"
  now: "    cube_shape = (A.shape[DOWN], B.shape[ACROSS], A.shape[ACROSS])"
  note: "k from the wrong axis"
- style: named_axes
  part: pairwise_distances
  line: 58
  was: "    ends = stretch(B, 0, cube_shape)"
  now: "    ends = stretch(B, 1, cube_shape)"
  note: "new axis in the same place for both"
- style: named_axes
  part: pairwise_distances
  line: 60
  was: "    squared = np.sum(gaps * gaps, axis=-1)"
  now: "    squared = np.sum(gaps * gaps, axis=ACROSS)"
  note: "summed over the points of B"
- style: named_axes
  part: pairwise_distances
  line: 61
  was: "    return np.sqrt(squared)"
  now: "    return squared"
  note: "root missing"
- style: java_habits
  part: as_column
  line: 8
  was: "    numEntries = v.shape[0]"
  now: "    numEntries = v.shape[1]"
  note: "rank-1 has no second axis"
- style: java_habits
  part: as_column
  line: 9
  was: "    return np.reshape(v, (numEntries, 1))"
  now: "    return np.reshape(v, (1, numEntries))"
  note: "row for column"
- style: java_habits
  part: center_columns
  line: 13
  was: "    total = np.sum(matrix, axis=direction)"
  now: "    total = np.sum(matrix)"
  note: "sums everything"
- style: java_habits
  part: center_columns
  line: 14
  was: "    count = matrix.shape[direction]"
  now: "    count = matrix.shape[1 - direction]"
  note: "length of the other axis"
- style: java_habits
  part: center_columns
  line: 15
  was: "    return total / count"
  now: "    return total // count"
  note: "floor division"
- style: java_habits
  part: center_columns
  line: 19
  was: "    columnAverages = getAverage(X, ROW_AXIS)"
  now: "    columnAverages = getAverage(X, COL_AXIS)"
  note: "wrong axis constant"
- style: java_habits
  part: center_rows
  line: 25
  was: "    rowAverages = as_column(rowAverages)"
  now: "    as_column(rowAverages)"
  note: "result dropped"
- style: java_habits
  part: center_rows
  line: 26
  was: "    return X - rowAverages"
  now: "    return rowAverages - X"
  note: "reversed"
- style: java_habits
  part: normalize
  line: 30
  was: "    sumOfSquares = np.sum(X * X, axis=axis)"
  now: "    sumOfSquares = np.sum(X + X, axis=axis)"
  note: "doubles instead of squaring"
- style: java_habits
  part: normalize
  line: 32
  was: "    if axis == COL_AXIS:"
  now: "    if axis == ROW_AXIS:"
  note: "wrong branch"
- style: java_habits
  part: normalize
  line: 34
  was: "    return X / magnitudes"
  now: "    return X / sumOfSquares"
  note: "divides by the squared length"
- style: java_habits
  part: column_shares
  line: 39
  was: "    result = np.zeros((numRows, numCols))"
  now: "    result = X.copy()"
  note: "keeps an integer dtype"
- style: java_habits
  part: column_shares
  line: 40
  was: "    for col in range(numCols):"
  now: "    for col in range(numRows):"
  note: "wrong bound"
- style: java_habits
  part: column_shares
  line: 41
  was: "        columnTotal = np.sum(X[:, col])"
  now: "        columnTotal = np.sum(X[col, :])"
  note: "row for column"
- style: java_habits
  part: inner_and_outer
  line: 51
  was: "        innerProduct += u[i] * v[i]"
  now: "        innerProduct = u[i] * v[i]"
  note: "keeps the last term only"
- style: java_habits
  part: inner_and_outer
  line: 52
  was: "        outerProduct[i, :] = u[i] * v"
  now: "        outerProduct[:, i] = u[i] * v"
  note: "table transposed"
- style: java_habits
  part: add_ones_column
  line: 58
  was: "    onesColumn = np.ones((numRows, 1))"
  now: "    onesColumn = np.ones(numRows, 1)"
  note: "shape not a tuple"
- style: java_habits
  part: add_ones_column
  line: 59
  was: "    return np.concatenate((onesColumn, X), axis=COL_AXIS)"
  now: "    return np.concatenate((onesColumn, X))"
  note: "default axis"
- style: java_habits
  part: pairwise_distances
  line: 64
  was: "    expandedB = np.expand_dims(B, 0)"
  now: "    expandedB = np.expand_dims(B, 1)"
  note: "same axis for both"
- style: java_habits
  part: pairwise_distances
  line: 66
  was: "    squaredDistances = np.sum(differences * differences, axis=2)"
  now: "    squaredDistances = np.sum(differences * differences, axis=1)"
  note: "wrong axis"
- style: shape_comments
  part: as_column
  line: 7
  was: "    return v[:, np.newaxis]  # (n, 1)"
  now: "    return v.T  # (n, 1)"
  note: "transposes a rank-1 array"
- style: shape_comments
  part: center_columns
  line: 11
  was: "    mu = X.mean(axis=0, keepdims=True)  # (1, n)"
  now: "    mu = X.mean(axis=1, keepdims=True)  # (1, n)"
  note: "wrong axis"
- style: shape_comments
  part: center_columns
  line: 12
  was: "    return X - mu  # (m, n)"
  now: "    return mu  # (m, n)"
  note: "returns the means"
- style: shape_comments
  part: center_rows
  line: 16
  was: "    mu = X.mean(axis=1)  # (m,)"
  now: "    mu = X.sum(axis=1)  # (m,)"
  note: "sum for mean"
- style: shape_comments
  part: center_rows
  line: 17
  was: "    mu = mu[:, np.newaxis]  # (m, 1)"
  now: "    mu = mu[np.newaxis, :]  # (m, 1)"
  note: "new axis on the wrong side"
- style: shape_comments
  part: center_rows
  line: 18
  was: "    return X - mu  # (m, n)"
  now: "    return X / mu  # (m, n)"
  note: "divides by the mean"
- style: shape_comments
  part: normalize
  line: 22
  was: "    sq = X**2  # (m, n)"
  now: "    sq = X^2  # (m, n)"
  note: "caret for power"
- style: shape_comments
  part: normalize
  line: 23
  was: "    ss = sq.sum(axis=axis, keepdims=True)  # (1, n) or (m, 1)"
  now: "    ss = sq.sum(axis=axis)  # (1, n) or (m, 1)"
  note: "no keepdims"
- style: shape_comments
  part: normalize
  line: 23
  was: "    ss = sq.sum(axis=axis, keepdims=True)  # (1, n) or (m, 1)"
  now: "    ss = sq.sum(axis=0, keepdims=True)  # (1, n) or (m, 1)"
  note: "axis fixed"
- style: shape_comments
  part: normalize
  line: 24
  was: "    length = ss**0.5"
  now: "    length = ss**1/2"
  note: "power precedence"
- style: shape_comments
  part: column_shares
  line: 29
  was: "    budget = X.sum(axis=0)  # (n,)"
  now: "    budget = X.sum()  # (n,)"
  note: "grand total"
- style: shape_comments
  part: column_shares
  line: 30
  was: "    return X / budget  # (m, n)"
  now: "    return 100 * X / budget  # (m, n)"
  note: "percentages"
- style: shape_comments
  part: inner_and_outer
  line: 35
  was: "    v_row = v[np.newaxis, :]  # (1, n)"
  now: "    v_row = u[np.newaxis, :]  # (1, n)"
  note: "copy and paste"
- style: shape_comments
  part: inner_and_outer
  line: 36
  was: "    inner = (v_row @ u_col)[0, 0]  # ()"
  now: "    inner = (v_row @ u_col)  # ()"
  note: "left as a 1 by 1 array"
- style: shape_comments
  part: inner_and_outer
  line: 37
  was: "    outer = u_col @ v_row  # (n, n)"
  now: "    outer = u @ v.T  # (n, n)"
  note: "rank-1 transpose does nothing"
- style: shape_comments
  part: add_ones_column
  line: 42
  was: "    bias = np.ones((len(X), 1))  # (m, 1)"
  now: "    bias = np.ones(len(X))  # (m, 1)"
  note: "rank-1 ones"
- style: shape_comments
  part: add_ones_column
  line: 43
  was: "    return np.hstack([bias, X])  # (m, n + 1)"
  now: "    return np.hstack([X, bias])  # (m, n + 1)"
  note: "ones last"
- style: shape_comments
  part: pairwise_distances
  line: 47
  was: "    A3 = A[:, np.newaxis, :]  # (m, 1, n)"
  now: "    A3 = A[:, :, np.newaxis]  # (m, 1, n)"
  note: "new axis misplaced"
- style: shape_comments
  part: pairwise_distances
  line: 49
  was: "    sq = (A3 - B3) ** 2  # (m, k, n)"
  now: "    sq = A3 - B3 ** 2  # (m, k, n)"
  note: "missing brackets"
- style: shape_comments
  part: pairwise_distances
  line: 50
  was: "    d2 = sq.sum(axis=-1)  # (m, k)"
  now: "    d2 = sq.mean(axis=-1)  # (m, k)"
  note: "mean for sum"
- style: physics_lab
  part: normalize
  line: 17
  was: "    power = square(components)"
  now: "    power = abs(components)"
  note: "absolute value for square"
- style: physics_lab
  part: normalize
  line: 18
  was: "    return sqrt(power.sum(along))"
  now: "    return sqrt(power).sum(along)"
  note: "root before sum"
- style: physics_lab
  part: center_columns
  line: 22
  was: "    offset = average(signal, along)"
  now: "    offset = average(abs(signal), along)"
  note: "mean of magnitudes"
- style: physics_lab
  part: center_columns
  line: 23
  was: "    return signal - expand_dims(offset, along)"
  now: "    return signal + expand_dims(offset, along)"
  note: "adds the offset"
- style: physics_lab
  part: center_rows
  line: 23
  was: "    return signal - expand_dims(offset, along)"
  now: "    return signal - offset"
  note: "axis not restored"
- style: physics_lab
  part: as_column
  line: 27
  was: "    return array([v]).T"
  now: "    return array(v).T"
  note: "missing brackets"
- style: physics_lab
  part: center_columns
  line: 31
  was: "    return remove_offset(X, 0)"
  now: "    remove_offset(X, 0)"
  note: "missing return"
- style: physics_lab
  part: center_rows
  line: 35
  was: "    return remove_offset(X, 1)"
  now: "    return remove_offset(X, 0)"
  note: "copy and paste"
- style: physics_lab
  part: normalize
  line: 39
  was: "    r = quadrature(X, axis)"
  now: "    r = quadrature(X, 1 - axis)"
  note: "axis flipped"
- style: physics_lab
  part: normalize
  line: 40
  was: "    return X / expand_dims(r, axis)"
  now: "    return X / expand_dims(r, 0)"
  note: "axis fixed"
- style: physics_lab
  part: column_shares
  line: 44
  was: "    Z = X.sum(0)  # like a partition function"
  now: "    Z = X.max(0)  # like a partition function"
  note: "maximum for total"
- style: physics_lab
  part: column_shares
  line: 45
  was: "    return X / Z"
  now: "    return Z / X"
  note: "upside down"
- style: physics_lab
  part: inner_and_outer
  line: 49
  was: "    braket = dot(u, v)"
  now: "    braket = u * v"
  note: "not summed"
- style: physics_lab
  part: inner_and_outer
  line: 50
  was: "    ketbra = outer(u, v)"
  now: "    ketbra = outer(v, u)"
  note: "arguments swapped"
- style: physics_lab
  part: add_ones_column
  line: 55
  was: "    N = X.shape[0]"
  now: "    N = X.shape[1]"
  note: "counts columns"
- style: physics_lab
  part: add_ones_column
  line: 56
  was: "    return c_[ones(N), X]"
  now: "    return c_(ones(N), X)"
  note: "round brackets"
- style: physics_lab
  part: pairwise_distances
  line: 63
  was: "    b = B - origin"
  now: "    b = B - average(B, 0)"
  note: "each set shifted by its own mean"
- style: physics_lab
  part: pairwise_distances
  line: 65
  was: "    b2 = square(b).sum(1)"
  now: "    b2 = square(b.sum(1))"
  note: "squares the sum"
- style: physics_lab
  part: pairwise_distances
  line: 66
  was: "    r2 = as_column(a2) + b2 - 2 * dot(a, b.T)"
  now: "    r2 = as_column(a2) + b2 - dot(a, b.T)"
  note: "factor of two missing"
- style: physics_lab
  part: pairwise_distances
  line: 67
  was: "    return sqrt(maximum(r2, 0))"
  now: "    return sqrt(r2.max(0))"
  note: "reduction for clamp"
- style: defensive_inplace
  part: center_columns
  line: 7
  was: "    mat = np.array(data, dtype=float)"
  now: "    mat = np.asarray(data, dtype=float)"
  note: "no copy"
- style: defensive_inplace
  part: center_columns
  line: 7
  was: "    mat = np.array(data, dtype=float)"
  now: "    mat = np.array(data)"
  note: "integers stay integers"
- style: defensive_inplace
  part: center_columns
  line: 8
  was: "    if mat.ndim != 2:"
  now: "    if mat.ndim == 2:"
  note: "guard reversed"
- style: defensive_inplace
  part: as_column
  line: 14
  was: "    vec = np.array(data, dtype=float)"
  now: "    vec = np.array(data, dtype=int)"
  note: "truncates"
- style: defensive_inplace
  part: as_column
  line: 22
  was: "    return vec.reshape(vec.size, 1)"
  now: "    return vec.reshape(vec.shape, 1)"
  note: "shape tuple for length"
- style: defensive_inplace
  part: center_columns
  line: 27
  was: "    mat -= np.mean(mat, axis=0)"
  now: "    mat -= np.mean(mat)"
  note: "overall mean"
- style: defensive_inplace
  part: center_rows
  line: 33
  was: "    n_rows, _ = mat.shape"
  now: "    _, n_rows = mat.shape"
  note: "unpacked in the wrong order"
- style: defensive_inplace
  part: center_rows
  line: 34
  was: "    mat -= np.mean(mat, axis=1).reshape(n_rows, 1)"
  now: "    mat = np.mean(mat, axis=1).reshape(n_rows, 1)"
  note: "assigns the means"
- style: defensive_inplace
  part: normalize
  line: 44
  was: "        ord=2,"
  now: "        ord=1,"
  note: "wrong norm"
- style: defensive_inplace
  part: normalize
  line: 45
  was: "        axis=axis,"
  now: "        axis=None,"
  note: "norm of the whole matrix"
- style: defensive_inplace
  part: normalize
  line: 46
  was: "        keepdims=True,"
  now: "        keepdims=False,"
  note: "axis dropped"
- style: defensive_inplace
  part: column_shares
  line: 54
  was: "    totals = np.sum(mat, axis=0, keepdims=True)"
  now: "    totals = np.sum(mat, axis=1, keepdims=True)"
  note: "row totals"
- style: defensive_inplace
  part: column_shares
  line: 55
  was: "    mat /= totals"
  now: "    mat //= totals"
  note: "floor division"
- style: defensive_inplace
  part: inner_and_outer
  line: 60
  was: "    left, right = _own_vector(u), _own_vector(v)"
  now: "    left, right = _own_vector(u), _own_vector(u)"
  note: "copy and paste"
- style: defensive_inplace
  part: inner_and_outer
  line: 63
  was: "    table = as_column(left) * right"
  now: "    table = left.T * right"
  note: "rank-1 transpose does nothing"
- style: defensive_inplace
  part: inner_and_outer
  line: 64
  was: "    scalar = float(np.trace(table))"
  now: "    scalar = float(np.sum(table))"
  note: "sums the whole table"
- style: defensive_inplace
  part: add_ones_column
  line: 70
  was: "    return np.insert(mat, 0, 1.0, axis=1)"
  now: "    return np.insert(mat, 1, 0.0, axis=1)"
  note: "position and value swapped"
- style: defensive_inplace
  part: add_ones_column
  line: 70
  was: "    return np.insert(mat, 0, 1.0, axis=1)"
  now: "    return np.insert(mat, 0, 1.0, axis=0)"
  note: "inserts a row"
- style: defensive_inplace
  part: pairwise_distances
  line: 75
  was: "    if src.shape[1] != dst.shape[1]:"
  now: "    if src.shape != dst.shape:"
  note: "guard too strict"
- style: defensive_inplace
  part: pairwise_distances
  line: 77
  was: "    offsets = src[:, None] - dst"
  now: "    offsets = src - dst[:, None]"
  note: "result transposed"
- style: trial_and_error
  part: as_column
  line: 6
  was: "    ans = np.atleast_2d(v)"
  now: "    ans = np.atleast_1d(v)"
  note: "stays rank-1"
- style: trial_and_error
  part: as_column
  line: 7
  was: "    return ans.transpose()"
  now: "    return ans.transpose"
  note: "method not called"
- style: trial_and_error
  part: center_columns
  line: 11
  was: "    avg = sum(X) / len(X)"
  now: "    avg = np.sum(X) / len(X)"
  note: "sums everything"
- style: trial_and_error
  part: center_columns
  line: 11
  was: "    avg = sum(X) / len(X)"
  now: "    avg = sum(X) / len(X[0])"
  note: "counts columns"
- style: trial_and_error
  part: center_rows
  line: 17
  was: "    flipped = X.transpose()"
  now: "    flipped = np.flip(X)"
  note: "flip for transpose"
- style: trial_and_error
  part: center_rows
  line: 18
  was: "    ans = center_columns(flipped)"
  now: "    ans = center_columns(X)"
  note: "wrong variable"
- style: trial_and_error
  part: center_rows
  line: 19
  was: "    return ans.transpose()"
  now: "    return ans"
  note: "not flipped back"
- style: trial_and_error
  part: normalize
  line: 24
  was: "        lens = np.sqrt(sum(X**2))"
  now: "        lens = np.sqrt(sum(X*2))"
  note: "one star"
- style: trial_and_error
  part: normalize
  line: 27
  was: "        lens = np.sqrt(np.sum(X**2, 1))"
  now: "        lens = np.sum(X**2, 1)"
  note: "no root"
- style: trial_and_error
  part: normalize
  line: 29
  was: "        ans = X / as_column(lens)"
  now: "        ans = X / lens"
  note: "lengths line up with columns"
- style: trial_and_error
  part: column_shares
  line: 36
  was: "    for row in X:"
  now: "    for row in X[1:]:"
  note: "skips the first row"
- style: trial_and_error
  part: column_shares
  line: 37
  was: "        ans.append(row / tot)"
  now: "        ans.append(row / sum(row))"
  note: "share of the row"
- style: trial_and_error
  part: inner_and_outer
  line: 42
  was: "    ans1 = sum(u * v)"
  now: "    ans1 = sum(u) * sum(v)"
  note: "product of sums"
- style: trial_and_error
  part: inner_and_outer
  line: 43
  was: "    ans2 = np.array([a * v for a in u])"
  now: "    ans2 = np.array([a + v for a in u])"
  note: "adds"
- style: trial_and_error
  part: inner_and_outer
  line: 44
  was: "    return ans1, ans2"
  now: "    return ans2, ans1"
  note: "return order"
- style: trial_and_error
  part: add_ones_column
  line: 48
  was: "    first = as_column(np.array([1] * len(X)))"
  now: "    first = as_column(np.array([1]) * len(X))"
  note: "bracket misplaced"
- style: trial_and_error
  part: add_ones_column
  line: 49
  was: "    return np.append(first, X, 1)"
  now: "    return np.append(first, X)"
  note: "append flattens"
- style: trial_and_error
  part: pairwise_distances
  line: 56
  was: "    bigA = np.repeat(A, k, 0)"
  now: "    bigA = np.repeat(A, m, 0)"
  note: "wrong count"
- style: trial_and_error
  part: pairwise_distances
  line: 57
  was: "    bigB = np.tile(B, (m, 1))"
  now: "    bigB = np.repeat(B, m, 0)"
  note: "repeat for tile"
- style: trial_and_error
  part: pairwise_distances
  line: 59
  was: "    return d.reshape(m, k)"
  now: "    return d.reshape(k, m)"
  note: "sides swapped"
- style: stats_table
  part: center_rows
  line: 8
  was: "    summary = stat(table, axis=over, keepdims=True)"
  now: "    summary = stat(table, axis=over)"
  note: "axis dropped"
- style: stats_table
  part: center_rows
  line: 8
  was: "    summary = stat(table, axis=over, keepdims=True)"
  now: "    summary = stat(table, axis=0, keepdims=True)"
  note: "parameter ignored"
- style: stats_table
  part: center_rows
  line: 9
  was: "    return np.broadcast_to(summary, table.shape)"
  now: "    return np.broadcast_to(summary, table.size)"
  note: "size for shape"
- style: stats_table
  part: normalize
  line: 14
  was: "    squares = np.power(values, 2)"
  now: "    squares = np.power(2, values)"
  note: "arguments swapped"
- style: stats_table
  part: normalize
  line: 15
  was: "    total = squares.sum(axis=axis, keepdims=keepdims)"
  now: "    total = values.sum(axis=axis, keepdims=keepdims)"
  note: "sums the raw values"
- style: stats_table
  part: normalize
  line: 16
  was: "    return np.sqrt(total)"
  now: "    return np.square(total)"
  note: "square for root"
- style: stats_table
  part: as_column
  line: 20
  was: "    return np.reshape(v, (-1, 1))"
  now: "    return np.reshape(v, (1, -1))"
  note: "row for column"
- style: stats_table
  part: center_columns
  line: 24
  was: "    expected = margin(X, np.mean, over=0)"
  now: "    expected = margin(X, np.median, over=0)"
  note: "median for mean"
- style: stats_table
  part: center_columns
  line: 25
  was: "    return np.subtract(X, expected)"
  now: "    return np.subtract(expected, X)"
  note: "reversed"
- style: stats_table
  part: center_rows
  line: 30
  was: "    return X - expected"
  now: "    return np.abs(X - expected)"
  note: "absolute deviations"
- style: stats_table
  part: normalize
  line: 34
  was: "    scale = margin(X, rss, over=axis)"
  now: "    scale = margin(X, np.std, over=axis)"
  note: "deviation for length"
- style: stats_table
  part: column_shares
  line: 39
  was: "    totals = margin(X, np.sum, over=0)"
  now: "    totals = margin(X, np.mean, over=0)"
  note: "mean for total"
- style: stats_table
  part: column_shares
  line: 40
  was: "    return np.divide(X, totals)"
  now: "    return np.round(X / totals, 2)"
  note: "rounded"
- style: stats_table
  part: inner_and_outer
  line: 44
  was: "    top, side = np.meshgrid(v, u)"
  now: "    top, side = np.meshgrid(u, v)"
  note: "meshgrid order"
- style: stats_table
  part: inner_and_outer
  line: 46
  was: "    return crosstab.diagonal().sum(), crosstab"
  now: "    return crosstab.diagonal().sum, crosstab"
  note: "method not called"
- style: stats_table
  part: add_ones_column
  line: 51
  was: "    design = np.ones((n_obs, n_vars + 1))"
  now: "    design = np.zeros((n_obs, n_vars + 1))"
  note: "zeros for ones"
- style: stats_table
  part: add_ones_column
  line: 51
  was: "    design = np.ones((n_obs, n_vars + 1))"
  now: "    design = np.ones((n_obs, n_vars))"
  note: "no room for the new column"
- style: stats_table
  part: add_ones_column
  line: 52
  was: "    design[:, 1:] = X"
  now: "    design[:, :-1] = X"
  note: "ones end up last"
- style: stats_table
  part: pairwise_distances
  line: 58
  was: "    gaps = A.reshape(n_a, 1, n_vars) - B"
  now: "    gaps = A.reshape(n_a, 1, n_vars) + B"
  note: "sign typo"
- style: stats_table
  part: pairwise_distances
  line: 59
  was: "    return rss(gaps, axis=2)"
  now: "    return rss(gaps, axis=2, keepdims=True)"
  note: "extra axis kept"
