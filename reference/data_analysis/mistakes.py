"""Common mistakes. Only their outputs and explanations are handed out."""

import solution

from grader import mistake


@mistake("clean_rides", "keeps the old index")
def keep_old_index(rides):
    """Your rows are right, but they still have the index labels of the input.

    Next: print the index of your result, and compare it with the docstring.
    """
    return rides[rides["minutes"].ge(1)]


@mistake("clean_rides", "drops the rides without a distance")
def drop_missing_km(rides):
    """Your result matches dropping every row that has a missing value in any column.

    Next: check which column decides whether a ride is valid.
    """
    return solution.clean_rides(rides.dropna())


@mistake("clean_rides", "keeps the rides without a duration")
def keep_missing_minutes(rides):
    """Your result matches removing only the short rides. A comparison with NaN is always False,
    so a missing duration is never short.

    Next: work out your condition for a row whose minutes is NaN.
    """
    return rides[~rides["minutes"].lt(1)].reset_index(drop=True)


@mistake("add_speed", "gives kilometres per minute")
def divide_by_minutes(rides):
    """Your speeds match kilometres per minute.

    Next: work out by hand the speed of a ride of 5 km in 30 minutes.
    """
    return rides.assign(speed=rides["km"] / rides["minutes"])


@mistake("summarise_stations", "does not count the rides without a distance")
def count_known_distances(rides):
    """Your ride_count matches counting the values of km, which skips the missing ones.

    Next: look up how count differs from size.
    """
    counts = rides.groupby("station")["km"].count()
    return solution.summarise_stations(rides).assign(ride_count=counts)


@mistake("compute_hourly_share", "leaves out the hours without rides")
def omit_empty_hours(rides):
    """Your shares are right, but only the hours that occur in rides have one.

    Next: check the length of your result.
    """
    return rides.groupby("hour").size() / len(rides)


@mistake("add_district", "loses the rides from unlisted stations")
def use_inner_join(rides, stations):
    """Your result matches an inner join, which keeps only the stations that are in both tables.

    Next: compare the row counts before and after the join.
    """
    return rides.merge(stations, on="station")


@mistake("missing_km_share", "counts only the valid rides")
def measure_valid_rides():
    """Your value matches the share among the valid rides.

    Next: check which rows the question asks about.
    """
    return solution.valid_rides["km"].isna().mean()


@mistake("mean_member_minutes", "includes the invalid rides")
def average_all_rides():
    """Your value matches the mean over every ride by a member, however short.

    Next: check which table your code starts from.
    """
    return solution.rides.query("rider == 'member'")["minutes"].mean()


@mistake("median_minutes_by_rider", "takes the mean")
def average_by_rider():
    """Your values match the mean durations.

    Next: check which statistic the question asks for.
    """
    return solution.valid_rides.groupby("rider")["minutes"].mean()
