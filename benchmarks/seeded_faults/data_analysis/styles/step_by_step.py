import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    df = rides.dropna(subset=["minutes"])
    df = df[df["minutes"] >= 1]
    df = df.reset_index(drop=True)
    return df


def add_speed(rides):
    df = rides.copy()
    hours = df["minutes"] / 60
    df["speed"] = df["km"] / hours
    return df


def summarise_stations(rides):
    groups = rides.groupby("station")
    counts = groups.size()
    means = groups["minutes"].mean()
    totals = groups["km"].sum()
    return pd.DataFrame({"ride_count": counts, "mean_minutes": means, "total_km": totals})


def compute_hourly_share(rides):
    counts = rides.groupby("hour").size()
    counts = counts.reindex(range(24), fill_value=0)
    return counts / len(rides)


def add_district(rides, stations):
    df = pd.merge(rides, stations, on="station", how="left")
    df["district"] = df["district"].fillna("unknown")
    return df


missing = rides["km"].isnull().sum()
missing_km_share = missing / len(rides)

clean = clean_rides(rides)
members = clean[clean["rider"] == "member"]
mean_member_minutes = members["minutes"].mean()

distances = clean.groupby("station")["km"].sum()
top_station = distances.sort_values(ascending=False).index[0]

by_rider = clean.groupby("rider")
median_minutes_by_rider = by_rider["minutes"].median()
