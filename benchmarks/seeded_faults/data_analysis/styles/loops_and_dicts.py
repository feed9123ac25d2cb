import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    df = rides.dropna(subset=["minutes"])
    too_short = df[df["minutes"] < 1].index
    df = df.drop(too_short)
    df = df.reset_index(drop=True)
    return df


def add_speed(rides):
    df = rides.copy()
    hours = df["minutes"] / 60
    df["speed"] = df["km"] / hours
    return df


def summarise_stations(rides):
    names = sorted(rides["station"].unique())
    counts, means, totals = [], [], []
    for name in names:
        group = rides[rides["station"] == name]
        counts.append(len(group))
        means.append(group["minutes"].mean())
        totals.append(group["km"].sum())
    columns = {"ride_count": counts, "mean_minutes": means, "total_km": totals}
    return pd.DataFrame(columns, index=pd.Index(names, name="station"))


def compute_hourly_share(rides):
    counts = [0] * 24
    for hour in rides["hour"]:
        counts[hour] += 1
    return pd.Series(counts) / len(rides)


def add_district(rides, stations):
    lookup = dict(zip(stations["station"], stations["district"]))
    df = rides.reset_index(drop=True)
    df["district"] = [lookup.get(name, "unknown") for name in df["station"]]
    return df


# Question 1
missing_count = 0
for km in rides["km"]:
    if pd.isna(km):
        missing_count += 1
missing_km_share = missing_count / len(rides)

# Question 2
cleaned = clean_rides(rides)
total_minutes = 0
member_count = 0
for _, row in cleaned.iterrows():
    if row["rider"] == "member":
        total_minutes += row["minutes"]
        member_count += 1
mean_member_minutes = total_minutes / member_count

# Question 3
km_by_station = {}
for name, group in cleaned.groupby("station"):
    km_by_station[name] = group["km"].sum()
top_station = max(km_by_station, key=km_by_station.get)

# Question 4
medians = {}
for kind in ["casual", "member"]:
    durations = cleaned[cleaned["rider"] == kind]["minutes"]
    medians[kind] = durations.median()
median_minutes_by_rider = pd.Series(medians)
