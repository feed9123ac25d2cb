"""The mutation operators, grouped by the syntax or the values that they apply to.

A candidate's cost estimates how rare the fault is that it would fix. Costs add up, as negative
log-probabilities do, and only their differences matter:

    below 0.9   the trace points at this fault: a misspelt name, a parameter that is never read
    0.9 to 1.4  a common wrong token: `+` for `-`, `<` for `<=`, an index that is off by one
    1.5 to 2.2  a missing or extra operation: parentheses, a factor, a transpose, a slice
    above 2.2   a rare fault, or a change that could also cancel a fault on another line

A `penalty` or `bonus` shifts a cost by the evidence at one site.
"""
