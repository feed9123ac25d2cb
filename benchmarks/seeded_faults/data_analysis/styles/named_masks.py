import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    keep = rides["minutes"] >= 1
    kept = rides[keep]
    return kept.reset_index(drop=True)


def add_speed(rides):
    per_minute = rides["km"] / rides["minutes"]
    return rides.assign(speed=per_minute * 60)


def summarise_stations(rides):
    table = pd.DataFrame()
    table["ride_count"] = rides["station"].value_counts().sort_index()
    table["mean_minutes"] = rides.groupby("station")["minutes"].mean()
    table["total_km"] = rides.groupby("station")["km"].sum()
    return table


def compute_hourly_share(rides):
    shares = []
    for hour in range(24):
        in_hour = rides["hour"] == hour
        shares.append(in_hour.sum() / len(rides))
    return pd.Series(shares)


def add_district(rides, stations):
    districts = stations.set_index("station")["district"]
    result = rides.reset_index(drop=True)
    result["district"] = result["station"].map(districts).fillna("unknown")
    return result


known_count = rides["km"].count()
row_count = rides.shape[0]
missing_km_share = (row_count - known_count) / row_count

usable = rides[rides["minutes"] >= 1]
is_member = usable["rider"] == "member"
durations = usable.loc[is_member, "minutes"]
mean_member_minutes = durations.sum() / len(durations)

totals = usable.groupby("station")["km"].sum()
ranked = totals.sort_values(ascending=False)
top_station = ranked.index[0]

medians = usable.groupby("rider")["minutes"].median()
median_minutes_by_rider = medians.sort_index()
