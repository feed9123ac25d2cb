# One-line slips in the solutions under styles/. The lines are model-labelled.
# This set is not for tuning the fault localiser.
- style: expand_dims_fan
  part: as_column
  line: 7
  was: "    return np.expand_dims(v, axis=1)"
  now: "    return np.expand_dims(v, axis=0)"
  note: "a row"
- style: expand_dims_fan
  part: as_column
  line: 7
  was: "    return np.expand_dims(v, axis=1)"
  now: "    return np.expand_dims(v, axis=2)"
  note: "axis out of range"
- style: expand_dims_fan
  part: center_columns
  line: 11
  was: "    avg = np.average(X, axis=0)"
  now: "    avg = np.average(X)"
  note: "grand mean"
- style: expand_dims_fan
  part: center_columns
  line: 12
  was: "    return X - np.expand_dims(avg, 0)"
  now: "    return np.expand_dims(avg, 0) - X"
  note: "reversed difference"
- style: expand_dims_fan
  part: center_rows
  line: 16
  was: "    avg = np.average(X, axis=1)"
  now: "    avg = np.average(X, axis=0)"
  note: "copied axis"
- style: expand_dims_fan
  part: center_rows
  line: 17
  was: "    avg = np.expand_dims(avg, 1)"
  now: "    np.expand_dims(avg, 1)"
  note: "result dropped"
- style: expand_dims_fan
  part: normalize
  line: 22
  was: "    sum_sq = np.sum(np.square(X), axis=axis)"
  now: "    sum_sq = np.sum(np.abs(X), axis=axis)"
  note: "absolute values for squares"
- style: expand_dims_fan
  part: normalize
  line: 22
  was: "    sum_sq = np.sum(np.square(X), axis=axis)"
  now: "    sum_sq = np.sum(np.square(X), axis=0)"
  note: "axis hard-coded"
- style: expand_dims_fan
  part: normalize
  line: 23
  was: "    length = np.expand_dims(np.sqrt(sum_sq), axis)"
  now: "    length = np.expand_dims(sum_sq, axis)"
  note: "root missing"
- style: expand_dims_fan
  part: column_shares
  line: 28
  was: "    total = np.expand_dims(np.sum(X, axis=0), 0)"
  now: "    total = np.expand_dims(np.max(X, axis=0), 0)"
  note: "largest for total"
- style: expand_dims_fan
  part: column_shares
  line: 29
  was: "    return X / total"
  now: "    return 100 * X / total"
  note: "percentages"
- style: expand_dims_fan
  part: inner_and_outer
  line: 34
  was: "    top = np.expand_dims(v, 0)"
  now: "    top = np.expand_dims(u, 0)"
  note: "copied name"
- style: expand_dims_fan
  part: inner_and_outer
  line: 35
  was: "    table = side * top"
  now: "    table = side + top"
  note: "outer sum"
- style: expand_dims_fan
  part: inner_and_outer
  line: 36
  was: "    return np.trace(table), table"
  now: "    return np.sum(table), table"
  note: "sums the whole table"
- style: expand_dims_fan
  part: inner_and_outer
  line: 36
  was: "    return np.trace(table), table"
  now: "    return np.diag(table), table"
  note: "diagonal not summed"
- style: expand_dims_fan
  part: add_ones_column
  line: 40
  was: "    ones = np.expand_dims(np.ones(len(X)), 1)"
  now: "    ones = np.expand_dims(np.ones(X.size), 1)"
  note: "too many ones"
- style: expand_dims_fan
  part: add_ones_column
  line: 41
  was: "    return np.concatenate((ones, X), axis=1)"
  now: "    return np.concatenate((X, ones), axis=1)"
  note: "ones last"
- style: expand_dims_fan
  part: pairwise_distances
  line: 45
  was: "    A3 = np.expand_dims(A, 1)"
  now: "    A3 = np.expand_dims(A, 0)"
  note: "new axis in the wrong place"
- style: expand_dims_fan
  part: pairwise_distances
  line: 47
  was: "    gaps = np.square(A3 - B3)"
  now: "    gaps = np.square(A3) - np.square(B3)"
  note: "difference of squares"
- style: expand_dims_fan
  part: pairwise_distances
  line: 48
  was: "    return np.sqrt(np.sum(gaps, axis=2))"
  now: "    return np.sqrt(np.sum(gaps, axis=1))"
  note: "sums over points"
- style: gradebook_rows
  part: as_column
  line: 6
  was: "    return np.array([[mark] for mark in v])"
  now: "    return np.array([mark for mark in v])"
  note: "inner brackets missing"
- style: gradebook_rows
  part: center_columns
  line: 10
  was: "    students, tests = X.shape"
  now: "    tests, students = X.shape"
  note: "shape unpacked backwards"
- style: gradebook_rows
  part: center_columns
  line: 13
  was: "        class_total = class_total + marks"
  now: "        class_total = marks"
  note: "no accumulation"
- style: gradebook_rows
  part: center_columns
  line: 14
  was: "    class_average = class_total / students"
  now: "    class_average = class_total // students"
  note: "floor division"
- style: gradebook_rows
  part: center_rows
  line: 20
  was: "    for marks in X:"
  now: "    for marks in X.T:"
  note: "loops over columns"
- style: gradebook_rows
  part: center_rows
  line: 21
  was: "        own_average = marks.mean()"
  now: "        own_average = X.mean()"
  note: "mean of everything"
- style: gradebook_rows
  part: center_rows
  line: 22
  was: "        curved.append(marks - own_average)"
  now: "        curved.extend(marks - own_average)"
  note: "rows run together"
- style: gradebook_rows
  part: normalize
  line: 28
  was: "    scaled = np.empty(book.shape)"
  now: "    scaled = np.empty_like(book)"
  note: "integer output for integer X"
- style: gradebook_rows
  part: normalize
  line: 30
  was: "        size = np.sqrt(marks @ marks)"
  now: "        size = np.sqrt(marks * marks)"
  note: "not summed"
- style: gradebook_rows
  part: normalize
  line: 31
  was: "        scaled[i] = marks / size"
  now: "        scaled[i] = marks / len(marks)"
  note: "count for length"
- style: gradebook_rows
  part: normalize
  line: 32
  was: "    return scaled.T if axis == 0 else scaled"
  now: "    return scaled.T if axis == 1 else scaled"
  note: "condition reversed"
- style: gradebook_rows
  part: column_shares
  line: 36
  was: "    points_given = sum(X)"
  now: "    points_given = np.sum(X)"
  note: "grand total"
- style: gradebook_rows
  part: column_shares
  line: 37
  was: "    return np.array([marks / points_given for marks in X])"
  now: "    return np.array([marks / sum(marks) for marks in X])"
  note: "row shares"
- style: gradebook_rows
  part: inner_and_outer
  line: 41
  was: "    weighted = 0"
  now: "    weighted = 1"
  note: "starts at one"
- style: gradebook_rows
  part: inner_and_outer
  line: 43
  was: "    for i in range(len(u)):"
  now: "    for i in range(len(u) - 1):"
  note: "last entry skipped"
- style: gradebook_rows
  part: inner_and_outer
  line: 44
  was: "        weighted += u[i] * v[i]"
  now: "        weighted = u[i] * v[i]"
  note: "only the last product"
- style: gradebook_rows
  part: inner_and_outer
  line: 45
  was: "        table.append(u[i] * v)"
  now: "        table.append(v[i] * u)"
  note: "transposed table"
- style: gradebook_rows
  part: add_ones_column
  line: 50
  was: "    return np.array([[1.0, *marks] for marks in X])"
  now: "    return np.array([[1.0] + marks for marks in X])"
  note: "adds one to each entry"
- style: gradebook_rows
  part: pairwise_distances
  line: 54
  was: "    differences = A[:, None] - B"
  now: "    differences = A - B[:, None]"
  note: "transposed result"
- style: gradebook_rows
  part: pairwise_distances
  line: 55
  was: "    return (differences**2).sum(-1) ** 0.5"
  now: "    return (differences**2).sum(-1) ** 1 / 2"
  note: "precedence of the exponent"
- style: pixel_channels
  part: center_columns
  line: 7
  was: "    return np.array(img, dtype=np.float64)"
  now: "    return np.asarray(img, dtype=np.float64)"
  note: "no copy, input changed"
- style: pixel_channels
  part: center_columns
  line: 7
  was: "    return np.array(img, dtype=np.float64)"
  now: "    return np.array(img)"
  note: "integers stay integers"
- style: pixel_channels
  part: as_column
  line: 11
  was: "    return np.atleast_2d(v).T"
  now: "    return np.atleast_2d(v.T)"
  note: "transposed too early"
- style: pixel_channels
  part: center_columns
  line: 16
  was: "    out -= out.mean(axis=0)"
  now: "    out -= out.min(axis=0)"
  note: "minimum for mean"
- style: pixel_channels
  part: center_rows
  line: 22
  was: "    bias = out.mean(axis=-1)"
  now: "    bias = out.mean(axis=(0, 1))"
  note: "mean over both axes"
- style: pixel_channels
  part: center_rows
  line: 23
  was: "    out -= bias[..., None]"
  now: "    out -= bias[None, ...]"
  note: "axis added in front"
- style: pixel_channels
  part: center_rows
  line: 24
  was: "    return out"
  now: "    return X"
  note: "returns the input"
- style: pixel_channels
  part: normalize
  line: 29
  was: "    energy = (out * out).sum(axis=axis, keepdims=True)"
  now: "    energy = (out * out).mean(axis=axis, keepdims=True)"
  note: "root mean square"
- style: pixel_channels
  part: normalize
  line: 29
  was: "    energy = (out * out).sum(axis=axis, keepdims=True)"
  now: "    energy = (out * out).sum(axis=axis, keepdims=False)"
  note: "axis not kept"
- style: pixel_channels
  part: normalize
  line: 30
  was: "    out /= np.sqrt(energy)"
  now: "    out /= np.sqrt(energy.max())"
  note: "one scale for all"
- style: pixel_channels
  part: column_shares
  line: 36
  was: "    gain = 1.0 / out.sum(axis=0)"
  now: "    gain = 1.0 / out.sum(axis=1)"
  note: "row totals"
- style: pixel_channels
  part: column_shares
  line: 37
  was: "    out *= gain"
  now: "    out /= gain"
  note: "divides by the reciprocal"
- style: pixel_channels
  part: inner_and_outer
  line: 42
  was: "    response = float((u * v).sum())"
  now: "    response = int((u * v).sum())"
  note: "truncated"
- style: pixel_channels
  part: inner_and_outer
  line: 43
  was: "    xs, ys = np.meshgrid(v, u)"
  now: "    xs, ys = np.meshgrid(u, v)"
  note: "meshgrid order"
- style: pixel_channels
  part: inner_and_outer
  line: 44
  was: "    kernel = ys * xs"
  now: "    kernel = ys @ xs"
  note: "matrix product of grids"
- style: pixel_channels
  part: add_ones_column
  line: 49
  was: "    border = ((0, 0), (1, 0))"
  now: "    border = ((0, 0), (0, 1))"
  note: "pads the right"
- style: pixel_channels
  part: add_ones_column
  line: 49
  was: "    border = ((0, 0), (1, 0))"
  now: "    border = ((1, 0), (0, 0))"
  note: "pads the top"
- style: pixel_channels
  part: add_ones_column
  line: 50
  was: "    return np.pad(to_float(X), border, constant_values=1)"
  now: "    return np.pad(to_float(X), border)"
  note: "pads with zeros"
- style: pixel_channels
  part: pairwise_distances
  line: 55
  was: "    w = B.shape[0]"
  now: "    w = A.shape[0]"
  note: "size from the wrong array"
- style: pixel_channels
  part: pairwise_distances
  line: 57
  was: "    return np.linalg.norm(cube, axis=-1)"
  now: "    return np.linalg.norm(cube, ord=1, axis=-1)"
  note: "Manhattan distance"
- style: knn_homework
  part: normalize
  line: 6
  was: "    return np.sum(M**2, axis=axis, keepdims=True)"
  now: "    return np.sum(M * 2, axis=axis, keepdims=True)"
  note: "doubled instead of squared"
- style: knn_homework
  part: normalize
  line: 6
  was: "    return np.sum(M**2, axis=axis, keepdims=True)"
  now: "    return np.sum(M**2, axis=axis)"
  note: "keepdims missing"
- style: knn_homework
  part: as_column
  line: 10
  was: "    num = v.shape[0]"
  now: "    num = v.shape[1]"
  note: "rank-1 has no second axis"
- style: knn_homework
  part: as_column
  line: 11
  was: "    return np.reshape(v, (num, 1))"
  now: "    return np.reshape(v, (num,))"
  note: "still rank-1"
- style: knn_homework
  part: center_columns
  line: 15
  was: "    mean_image = np.mean(X, axis=0)"
  now: "    mean_image = np.mean(X, axis=1)"
  note: "wrong axis"
- style: knn_homework
  part: center_rows
  line: 21
  was: "    per_example = np.sum(X, axis=1) / X.shape[1]"
  now: "    per_example = np.sum(X, axis=1) / num_train"
  note: "divides by the number of rows"
- style: knn_homework
  part: center_rows
  line: 22
  was: "    return X - per_example.reshape(num_train, 1)"
  now: "    return X - per_example.T"
  note: "transposing rank-1 does nothing"
- style: knn_homework
  part: normalize
  line: 26
  was: "    norms = np.sqrt(sq_norms(X, axis))"
  now: "    norms = np.sqrt(sq_norms(X, 1 - axis))"
  note: "the other axis"
- style: knn_homework
  part: normalize
  line: 27
  was: "    return X / norms"
  now: "    return X / norms**2"
  note: "squared length"
- style: knn_homework
  part: column_shares
  line: 31
  was: "    denom = np.sum(X, axis=0, keepdims=True)"
  now: "    denom = np.sum(np.exp(X), axis=0, keepdims=True)"
  note: "softmax habit"
- style: knn_homework
  part: column_shares
  line: 32
  was: "    return X / denom"
  now: "    return denom / X"
  note: "upside down"
- style: knn_homework
  part: inner_and_outer
  line: 36
  was: "    score = u.dot(v)"
  now: "    score = u * v"
  note: "not summed"
- style: knn_homework
  part: inner_and_outer
  line: 37
  was: "    table = as_column(u).dot(as_column(v).T)"
  now: "    table = u.dot(v.T)"
  note: "transposing rank-1 does nothing"
- style: knn_homework
  part: add_ones_column
  line: 43
  was: "    bias = np.ones((X.shape[0], 1))"
  now: "    bias = np.ones(X.shape[0], 1)"
  note: "shape not a tuple"
- style: knn_homework
  part: add_ones_column
  line: 44
  was: "    return np.hstack([bias, X])"
  now: "    return np.vstack([bias, X])"
  note: "stacks downwards"
- style: knn_homework
  part: pairwise_distances
  line: 50
  was: "    train_sq = sq_norms(B, 1).T"
  now: "    train_sq = sq_norms(B, 1)"
  note: "not made a row"
- style: knn_homework
  part: pairwise_distances
  line: 51
  was: "    cross = A.dot(B.T)"
  now: "    cross = A.dot(B)"
  note: "transpose missing"
- style: knn_homework
  part: pairwise_distances
  line: 52
  was: "    dists = test_sq - 2 * cross + train_sq"
  now: "    dists = test_sq - cross + train_sq"
  note: "factor two missing"
- style: knn_homework
  part: pairwise_distances
  line: 52
  was: "    dists = test_sq - 2 * cross + train_sq"
  now: "    dists = test_sq - 2 * cross - train_sq"
  note: "wrong sign"
- style: knn_homework
  part: pairwise_distances
  line: 53
  was: "    dists = np.maximum(dists, 0)"
  now: "    dists = np.minimum(dists, 0)"
  note: "clamps the wrong way"
- style: two_branches
  part: center_rows
  line: 11
  was: "    if direction == COLUMNS:"
  now: "    if direction != COLUMNS:"
  note: "condition reversed"
- style: two_branches
  part: center_columns
  line: 12
  was: "        return values.reshape((1, len(values)))"
  now: "        return values.reshape((len(values), 1))"
  note: "column for row"
- style: two_branches
  part: center_rows
  line: 13
  was: "    return values.reshape((len(values), 1))"
  now: "    return values.reshape((len(values)))"
  note: "not a pair"
- style: two_branches
  part: as_column
  line: 17
  was: "    return line_up(v, ROWS)"
  now: "    return line_up(v, COLUMNS)"
  note: "wrong constant"
- style: two_branches
  part: center_columns
  line: 21
  was: "    means = X.mean(COLUMNS)"
  now: "    means = X.sum(COLUMNS)"
  note: "totals for means"
- style: two_branches
  part: center_columns
  line: 22
  was: "    return X - line_up(means, COLUMNS)"
  now: "    return X / line_up(means, COLUMNS)"
  note: "divides by the mean"
- style: two_branches
  part: center_rows
  line: 26
  was: "    means = X.mean(ROWS)"
  now: "    means = X.mean(COLUMNS)"
  note: "copied constant"
- style: two_branches
  part: normalize
  line: 31
  was: "    squares = X * X"
  now: "    squares = X @ X"
  note: "matrix product"
- style: two_branches
  part: normalize
  line: 33
  was: "        lengths = np.sqrt(squares.sum(COLUMNS))"
  now: "        lengths = np.sqrt(X.sum(COLUMNS))"
  note: "not squared"
- style: two_branches
  part: normalize
  line: 36
  was: "        lengths = np.sqrt(squares.sum(ROWS))"
  now: "        lengths = np.sqrt(squares).sum(ROWS)"
  note: "root before the sum"
- style: two_branches
  part: normalize
  line: 37
  was: "        answer = X / line_up(lengths, ROWS)"
  now: "        answer = squares / line_up(lengths, ROWS)"
  note: "scales the squares"
- style: two_branches
  part: column_shares
  line: 44
  was: "    totals = X.sum(COLUMNS)"
  now: "    totals = X.mean(COLUMNS)"
  note: "mean for total"
- style: two_branches
  part: column_shares
  line: 45
  was: "    return X / line_up(totals, COLUMNS)"
  now: "    return X // line_up(totals, COLUMNS)"
  note: "floor division"
- style: two_branches
  part: inner_and_outer
  line: 50
  was: "    outer = line_up(u, ROWS) @ line_up(v, COLUMNS)"
  now: "    outer = line_up(v, ROWS) @ line_up(u, COLUMNS)"
  note: "vectors swapped"
- style: two_branches
  part: inner_and_outer
  line: 51
  was: "    return inner.item(), outer"
  now: "    return inner, outer"
  note: "a 1 by 1 array"
- style: two_branches
  part: add_ones_column
  line: 56
  was: "    answer = np.ones((height, width + 1))"
  now: "    answer = np.zeros((height, width + 1))"
  note: "zeros in front"
- style: two_branches
  part: add_ones_column
  line: 56
  was: "    answer = np.ones((height, width + 1))"
  now: "    answer = np.ones((height, width + 1), dtype=int)"
  note: "truncates X"
- style: two_branches
  part: add_ones_column
  line: 57
  was: "    answer[:, 1:] = X"
  now: "    answer[:, :-1] = X"
  note: "ones end up last"
- style: two_branches
  part: pairwise_distances
  line: 62
  was: "    step = A[:, np.newaxis, :] - B[np.newaxis, :, :]"
  now: "    step = A[:, np.newaxis, :] + B[np.newaxis, :, :]"
  note: "sum for difference"
- style: two_branches
  part: pairwise_distances
  line: 64
  was: "    return np.sqrt(squared)"
  now: "    return squared"
  note: "root missing"
- style: repeat_and_pair
  part: center_columns
  line: 7
  was: "    return np.repeat([row], times, axis=0)"
  now: "    return np.repeat([row], times)"
  note: "repeat flattens"
- style: repeat_and_pair
  part: center_rows
  line: 11
  was: "    return np.repeat(as_column(column), times, axis=1)"
  now: "    return np.repeat(as_column(column), times, axis=0)"
  note: "repeats downwards"
- style: repeat_and_pair
  part: as_column
  line: 15
  was: "    c = v.copy()"
  now: "    c = v"
  note: "reshapes the caller's array"
- style: repeat_and_pair
  part: as_column
  line: 16
  was: "    c.resize((v.size, 1), refcheck=False)"
  now: "    c.resize((1, v.size), refcheck=False)"
  note: "a row"
- style: repeat_and_pair
  part: center_columns
  line: 21
  was: "    M = copy_down(X.mean(axis=0), X.shape[0])"
  now: "    M = copy_down(X.mean(axis=0), X.shape[1])"
  note: "wrong count"
- style: repeat_and_pair
  part: center_columns
  line: 22
  was: "    return X - M"
  now: "    return M"
  note: "returns the means"
- style: repeat_and_pair
  part: center_rows
  line: 26
  was: "    M = copy_across(X.mean(axis=1), X.shape[1])"
  now: "    M = copy_down(X.mean(axis=1), X.shape[1])"
  note: "wrong helper"
- style: repeat_and_pair
  part: center_rows
  line: 27
  was: "    return X - M"
  now: "    return abs(X - M)"
  note: "signs lost"
- style: repeat_and_pair
  part: normalize
  line: 31
  was: "    lens = np.linalg.norm(X, axis=axis)"
  now: "    lens = np.linalg.norm(X, axis)"
  note: "axis passed as ord"
- style: repeat_and_pair
  part: normalize
  line: 32
  was: "    spread = copy_across if axis else copy_down"
  now: "    spread = copy_across if not axis else copy_down"
  note: "helpers swapped"
- style: repeat_and_pair
  part: normalize
  line: 33
  was: "    L = spread(lens, X.shape[axis])"
  now: "    L = spread(lens, X.shape[0])"
  note: "count hard-coded"
- style: repeat_and_pair
  part: column_shares
  line: 38
  was: "    T = copy_down(X.sum(axis=0), len(X))"
  now: "    T = copy_down(X.sum(axis=1), len(X))"
  note: "row totals"
- style: repeat_and_pair
  part: column_shares
  line: 39
  was: "    return X / T"
  now: "    return np.round(X / T, 2)"
  note: "rounded"
- style: repeat_and_pair
  part: inner_and_outer
  line: 44
  was: "    U = copy_across(u, n)"
  now: "    U = copy_down(u, n)"
  note: "u along the top"
- style: repeat_and_pair
  part: inner_and_outer
  line: 46
  was: "    return sum(u * v), U * V"
  now: "    return sum(u) * sum(v), U * V"
  note: "product of sums"
- style: repeat_and_pair
  part: add_ones_column
  line: 50
  was: "    return np.insert(X, 0, 1, axis=1)"
  now: "    return np.insert(X, 1, 0, axis=1)"
  note: "position and value swapped"
- style: repeat_and_pair
  part: add_ones_column
  line: 50
  was: "    return np.insert(X, 0, 1, axis=1)"
  now: "    return np.insert(X, 0, 1, axis=0)"
  note: "a row of ones"
- style: repeat_and_pair
  part: pairwise_distances
  line: 56
  was: "    left = np.repeat(A, k, axis=0)"
  now: "    left = np.tile(A, (k, 1))"
  note: "tile for repeat"
- style: repeat_and_pair
  part: pairwise_distances
  line: 57
  was: "    right = np.tile(B, (m, 1))"
  now: "    right = np.tile(B, m)"
  note: "tiles sideways"
- style: repeat_and_pair
  part: pairwise_distances
  line: 59
  was: "    return flat.reshape(m, k)"
  now: "    return flat.reshape(k, m)"
  note: "sides swapped"
- style: table_class
  part: center_columns
  line: 8
  was: "        self.data = np.asarray(data, dtype=float)"
  now: "        self.data = np.asarray(data, dtype=int)"
  note: "truncates the data"
- style: table_class
  part: add_ones_column
  line: 9
  was: "        self.n_rows = self.data.shape[0]"
  now: "        self.n_rows = self.data.shape[1]"
  note: "counts columns"
- style: table_class
  part: column_shares
  line: 12
  was: "        return self.data.sum(axis=axis, keepdims=True)"
  now: "        return self.data.sum( keepdims=True)"
  note: "axis left out"
- style: table_class
  part: center_rows
  line: 15
  was: "        count = self.data.shape[axis]"
  now: "        count = self.n_rows"
  note: "always the number of rows"
- style: table_class
  part: center_rows
  line: 16
  was: "        return self.totals(axis) / count"
  now: "        return self.totals(axis) / (count - 1)"
  note: "one too few"
- style: table_class
  part: center_rows
  line: 19
  was: "        return self.data - self.means(axis)"
  now: "        return self.data - self.means(0)"
  note: "axis ignored"
- style: table_class
  part: normalize
  line: 22
  was: "        squared = Table(self.data**2)"
  now: "        squared = Table(self.data**0.5)"
  note: "root for square"
- style: table_class
  part: normalize
  line: 23
  was: "        return np.sqrt(squared.totals(axis))"
  now: "        return np.sqrt(self.totals(axis))"
  note: "totals of the unsquared table"
- style: table_class
  part: normalize
  line: 23
  was: "        return np.sqrt(squared.totals(axis))"
  now: "        return np.sqrt(squared.means(axis))"
  note: "mean of the squares"
- style: table_class
  part: as_column
  line: 27
  was: "    return v[:, np.newaxis]"
  now: "    return v[np.newaxis]"
  note: "axis added in front"
- style: table_class
  part: center_columns
  line: 31
  was: "    return Table(X).centered()"
  now: "    return Table(X).centered"
  note: "method not called"
- style: table_class
  part: center_rows
  line: 35
  was: "    return Table(X).centered(axis=1)"
  now: "    return Table(X).centered()"
  note: "default axis used"
- style: table_class
  part: normalize
  line: 40
  was: "    return table.data / table.lengths(axis)"
  now: "    return table.centered(axis) / table.lengths(axis)"
  note: "centres as well"
- style: table_class
  part: column_shares
  line: 45
  was: "    return table.data / table.totals(axis=0)"
  now: "    return table.data / table.lengths(axis=0)"
  note: "copied from normalize"
- style: table_class
  part: inner_and_outer
  line: 49
  was: "    inner = np.vdot(u, v)"
  now: "    inner = np.vdot(u, u)"
  note: "same vector twice"
- style: table_class
  part: inner_and_outer
  line: 50
  was: "    outer = as_column(u) * v"
  now: "    outer = u.T * v"
  note: "transposing rank-1 does nothing"
- style: table_class
  part: inner_and_outer
  line: 51
  was: "    return inner, outer"
  now: "    return outer, inner"
  note: "order swapped"
- style: table_class
  part: add_ones_column
  line: 57
  was: "    return np.column_stack((intercept, table.data))"
  now: "    return np.hstack((intercept, table.data))"
  note: "rank-1 ones do not stack"
- style: table_class
  part: pairwise_distances
  line: 61
  was: "    offsets = Table(A[:, np.newaxis] - B[np.newaxis])"
  now: "    offsets = Table(A[:, np.newaxis] - B[:, np.newaxis])"
  note: "both get the same new axis"
- style: table_class
  part: pairwise_distances
  line: 62
  was: "    return offsets.lengths(axis=2)[:, :, 0]"
  now: "    return offsets.lengths(axis=2).squeeze()"
  note: "squeeze drops other axes of length one"
- style: counting_loops
  part: as_column
  line: 8
  was: "    out = np.zeros((n, 1))"
  now: "    out = np.zeros((n, n))"
  note: "square array"
- style: counting_loops
  part: as_column
  line: 10
  was: "        out[i][0] = v[i]"
  now: "        out[i][0] = i"
  note: "index for value"
- style: counting_loops
  part: center_columns
  line: 17
  was: "        s += x"
  now: "        s =+ x"
  note: "operator typed backwards"
- style: counting_loops
  part: center_columns
  line: 23
  was: "    for j in range(len(X[0])):"
  now: "    for j in range(len(X)):"
  note: "loops over the row count"
- style: counting_loops
  part: center_columns
  line: 24
  was: "        out[:, j] = X[:, j] - average(X[:, j])"
  now: "        out[:, j] = X[:, j] - average(X[j])"
  note: "mean of a row"
- style: counting_loops
  part: center_rows
  line: 29
  was: "    out = X * 1.0"
  now: "    out = X"
  note: "changes the input"
- style: counting_loops
  part: center_rows
  line: 30
  was: "    for i in range(len(X)):"
  now: "    for i in range(1, len(X)):"
  note: "first row skipped"
- style: counting_loops
  part: normalize
  line: 38
  was: "        s = s + x**2"
  now: "        s = (s + x) ** 2"
  note: "brackets misplaced"
- style: counting_loops
  part: normalize
  line: 39
  was: "    return math.sqrt(s)"
  now: "        return math.sqrt(s)"
  note: "return indented into the loop"
- style: counting_loops
  part: normalize
  line: 47
  was: "            out[:, j] = X[:, j] / magnitude(X[:, j])"
  now: "            out[:, j] = X[:, j] * magnitude(X[:, j])"
  note: "multiplies by the length"
- style: counting_loops
  part: normalize
  line: 49
  was: "        for i in range(rows):"
  now: "        for i in range(cols):"
  note: "copied bound"
- style: counting_loops
  part: column_shares
  line: 58
  was: "        budget = sum(X[:, j])"
  now: "        budget = sum(X[:][j])"
  note: "chained index takes a row"
- style: counting_loops
  part: column_shares
  line: 60
  was: "            out[i][j] = X[i][j] / budget"
  now: "            out[j][i] = X[i][j] / budget"
  note: "indices swapped"
- style: counting_loops
  part: inner_and_outer
  line: 69
  was: "        for j in range(n):"
  now: "        for j in range(i, n):"
  note: "upper triangle only"
- style: counting_loops
  part: inner_and_outer
  line: 70
  was: "            outer[i][j] = u[i] * v[j]"
  now: "            outer[i][j] = u[i] * v[i]"
  note: "wrong index"
- style: counting_loops
  part: inner_and_outer
  line: 71
  was: "            if i == j:"
  now: "            if i != j:"
  note: "off-diagonal summed"
- style: counting_loops
  part: add_ones_column
  line: 80
  was: "        out[i][0] = 1"
  now: "        out[i][0] == 1"
  note: "comparison for assignment"
- style: counting_loops
  part: add_ones_column
  line: 82
  was: "            out[i][j + 1] = X[i][j]"
  now: "            out[i][j] = X[i][j]"
  note: "not shifted"
- style: counting_loops
  part: pairwise_distances
  line: 89
  was: "    d = d**2"
  now: "    d = abs(d)"
  note: "not squared"
- style: counting_loops
  part: pairwise_distances
  line: 90
  was: "    d = d.sum(axis=2)"
  now: "    d = d.sum(axis=0)"
  note: "wrong axis"
- style: operator_partial
  part: center_rows
  line: 10
  was: "    reduced = summary(X, axis=axis, keepdims=True)"
  now: "    reduced = summary(X, axis=axis)"
  note: "keepdims missing"
- style: operator_partial
  part: center_rows
  line: 10
  was: "    reduced = summary(X, axis=axis, keepdims=True)"
  now: "    reduced = summary(X, axis=0, keepdims=True)"
  note: "axis hard-coded"
- style: operator_partial
  part: center_rows
  line: 11
  was: "    return combine(X, reduced)"
  now: "    return combine(reduced, X)"
  note: "operands swapped"
- style: operator_partial
  part: center_columns
  line: 14
  was: "subtract_mean = partial(against, np.mean, operator.sub)"
  now: "subtract_mean = partial(against, np.median, operator.sub)"
  note: "median for mean"
- style: operator_partial
  part: column_shares
  line: 15
  was: "divide_by_total = partial(against, np.sum, operator.truediv)"
  now: "divide_by_total = partial(against, np.sum, operator.floordiv)"
  note: "floor division"
- style: operator_partial
  part: normalize
  line: 19
  was: "    powers = np.power(values, 2)"
  now: "    powers = np.multiply(values, 2)"
  note: "doubled instead of squared"
- style: operator_partial
  part: normalize
  line: 20
  was: "    total = powers.sum(axis=axis, keepdims=keepdims)"
  now: "    total = values.sum(axis=axis, keepdims=keepdims)"
  note: "sums the raw values"
- style: operator_partial
  part: normalize
  line: 21
  was: "    return np.power(total, 1 / 2)"
  now: "    return np.power(total, 1 // 2)"
  note: "exponent is zero"
- style: operator_partial
  part: as_column
  line: 25
  was: "    return np.transpose([v])"
  now: "    return np.transpose(v)"
  note: "transposing rank-1 does nothing"
- style: operator_partial
  part: center_columns
  line: 29
  was: "    return subtract_mean(X, axis=0)"
  now: "    return subtract_mean(X, axis=None)"
  note: "grand mean"
- style: operator_partial
  part: center_rows
  line: 33
  was: "    return subtract_mean(X, axis=1)"
  now: "    return subtract_mean(X.T, axis=0)"
  note: "not transposed back"
- style: operator_partial
  part: normalize
  line: 37
  was: "    return against(euclid, operator.truediv, X, axis)"
  now: "    return against(np.std, operator.truediv, X, axis)"
  note: "deviation for length"
- style: operator_partial
  part: column_shares
  line: 41
  was: "    return divide_by_total(X, axis=0)"
  now: "    return divide_by_total(X, axis=1)"
  note: "row shares"
- style: operator_partial
  part: inner_and_outer
  line: 46
  was: "        operator.matmul(u, v),"
  now: "        operator.mul(u, v),"
  note: "elementwise"
- style: operator_partial
  part: inner_and_outer
  line: 47
  was: "        np.outer(u, v),"
  now: "        np.outer(v, u),"
  note: "transposed table"
- style: operator_partial
  part: inner_and_outer
  line: 47
  was: "        np.outer(u, v),"
  now: "        np.kron(u, v),"
  note: "flat product"
- style: operator_partial
  part: add_ones_column
  line: 52
  was: "    leading = np.ones_like(X[:, :1])"
  now: "    leading = np.ones_like(X[:, 1:])"
  note: "slice the wrong way round"
- style: operator_partial
  part: add_ones_column
  line: 53
  was: "    return np.append(leading, X, axis=1)"
  now: "    return np.append(leading, X)"
  note: "append flattens"
- style: operator_partial
  part: pairwise_distances
  line: 57
  was: "    displacement = operator.sub(A[:, None, :], B[None, :, :])"
  now: "    displacement = operator.sub(A[:, None, :], A[None, :, :])"
  note: "A against itself"
- style: operator_partial
  part: pairwise_distances
  line: 58
  was: "    return euclid(displacement, axis=-1)"
  now: "    return euclid(displacement, axis=-1, keepdims=True)"
  note: "extra axis kept"
- style: exam_revision
  part: as_column
  line: 8
  was: "    return v.reshape((-1, 1))"
  now: "    return v.reshape((1, -1))"
  note: "a row"
- style: exam_revision
  part: as_column
  line: 8
  was: "    return v.reshape((-1, 1))"
  now: "    return v.resize((-1, 1))"
  note: "resize for reshape"
- style: exam_revision
  part: center_columns
  line: 13
  was: "    m = np.size(X, 0)"
  now: "    m = np.size(X)"
  note: "counts every entry"
- style: exam_revision
  part: center_columns
  line: 14
  was: "    H = np.eye(m) - np.ones((m, m)) / m"
  now: "    H = (np.eye(m) - np.ones((m, m))) / m"
  note: "brackets misplaced"
- style: exam_revision
  part: center_columns
  line: 14
  was: "    H = np.eye(m) - np.ones((m, m)) / m"
  now: "    H = 1 - np.ones((m, m)) / m"
  note: "one for the identity"
- style: exam_revision
  part: center_rows
  line: 20
  was: "    swapped = np.swapaxes(X, 0, 1)"
  now: "    swapped = np.reshape(X, X.shape[::-1])"
  note: "reshape for transpose"
- style: exam_revision
  part: center_rows
  line: 21
  was: "    centred = center_columns(swapped)"
  now: "    centred = center_columns(X)"
  note: "the untransposed array"
- style: exam_revision
  part: normalize
  line: 29
  was: "        ord=2,"
  now: "        ord=1,"
  note: "wrong norm"
- style: exam_revision
  part: normalize
  line: 30
  was: "        axis=axis,"
  now: "        axis=1,"
  note: "axis hard-coded"
- style: exam_revision
  part: normalize
  line: 33
  was: "    return np.true_divide(X, magnitudes)"
  now: "    return np.true_divide(X, magnitudes, out=X)"
  note: "writes into the input"
- style: exam_revision
  part: column_shares
  line: 38
  was: "    running = np.cumsum(X, axis=0)"
  now: "    running = np.cumprod(X, axis=0)"
  note: "product for sum"
- style: exam_revision
  part: column_shares
  line: 39
  was: "    totals = running[-1]"
  now: "    totals = running[:, -1]"
  note: "last column"
- style: exam_revision
  part: column_shares
  line: 40
  was: "    return X / totals"
  now: "    return running / totals"
  note: "cumulative shares"
- style: exam_revision
  part: inner_and_outer
  line: 45
  was: "    u_col, v_col = as_column(u), as_column(v)"
  now: "    u_col, v_col = as_column(u), as_column(u)"
  note: "copied argument"
- style: exam_revision
  part: inner_and_outer
  line: 46
  was: "    inner = (u_col.T @ v_col)[0, 0]"
  now: "    inner = (u_col.T @ v_col)[0]"
  note: "an array of one entry"
- style: exam_revision
  part: inner_and_outer
  line: 47
  was: "    outer = u_col @ v_col.T"
  now: "    outer = u_col * v_col"
  note: "elementwise columns"
- style: exam_revision
  part: add_ones_column
  line: 54
  was: "    return np.c_[np.ones(m), X]"
  now: "    return np.r_[np.ones(m), X]"
  note: "joins rows"
- style: exam_revision
  part: add_ones_column
  line: 54
  was: "    return np.c_[np.ones(m), X]"
  now: "    return np.c_[np.arange(m), X]"
  note: "row numbers for ones"
- style: exam_revision
  part: pairwise_distances
  line: 59
  was: "    delta = A[:, :, None] - B.T"
  now: "    delta = A[:, :, None] - B"
  note: "transpose missing"
- style: exam_revision
  part: pairwise_distances
  line: 60
  was: "    squared = np.sum(delta**2, axis=1)"
  now: "    squared = np.sum(delta, axis=1) ** 2"
  note: "square of the sum"
