"""Data analysis with pandas: the reference solution."""

import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    """Keep the rides that lasted at least 1 minute.

    rides: a DataFrame with the columns of rides.csv; minutes and km may be missing

    Returns a new DataFrame with the same columns, in the same row order, indexed 0, 1, 2 and so
    on. A ride without minutes is dropped. A ride without km is kept.
    """
    is_valid = rides["minutes"] >= 1
    return rides[is_valid].reset_index(drop=True)


def add_speed(rides):
    """Add the column speed, in kilometres per hour.

    rides: a DataFrame of valid rides, with any index; km may be missing

    Returns a new DataFrame with the same index. Where km is missing, so is speed.
    """
    duration_hours = rides["minutes"] / 60
    return rides.assign(speed=rides["km"] / duration_hours)


def summarise_stations(rides):
    """Summarise the rides that start at each station.

    rides: a DataFrame of valid rides; km may be missing

    Returns a DataFrame indexed by station, in alphabetical order, with the columns ride_count,
    mean_minutes and total_km. A missing km adds nothing to total_km, but the ride still counts.
    """
    return rides.groupby("station").agg(
        ride_count=("minutes", "size"),
        mean_minutes=("minutes", "mean"),
        total_km=("km", "sum"),
    )


def compute_hourly_share(rides):
    """The fraction of the rides that start in each hour of the day.

    rides: a DataFrame of valid rides, with at least one row

    Returns a Series indexed 0 to 23, which adds up to 1. An hour without rides has 0.
    """
    shares = rides["hour"].value_counts(normalize=True)
    return shares.reindex(range(24), fill_value=0)


def add_district(rides, stations):
    """Add the column district, from the table of stations.

    rides:    a DataFrame of valid rides, with any index; km may be missing
    stations: a DataFrame with the columns station and district; no station is listed twice

    Returns a new DataFrame with every ride, in the same order, indexed 0, 1, 2 and so on. The
    district of a station that is not listed is "unknown".
    """
    merged = rides.merge(stations, on="station", how="left")
    return merged.fillna({"district": "unknown"})


# Question 1: in what fraction of all the rows of rides is km missing? Give a number from 0 to 1.
missing_km_share = rides["km"].isna().mean()

valid_rides = clean_rides(rides)

# Question 2: what is the mean duration, in minutes, of the valid rides by members?
mean_member_minutes = valid_rides.loc[valid_rides["rider"] == "member", "minutes"].mean()

# Question 3: which station has the greatest total distance over its valid rides? Give its name.
top_station = valid_rides.groupby("station")["km"].sum().idxmax()

# Question 4: what is the median duration of the valid rides of each kind of rider? Give a Series
# indexed by rider, in alphabetical order.
median_minutes_by_rider = valid_rides.groupby("rider")["minutes"].median()
