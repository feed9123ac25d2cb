import numpy as np
import pandas as pd

rides = pd.read_csv("rides.csv")
print(rides.head())


def clean_rides(rides):
    keep = rides["minutes"].notna() & (rides["minutes"] >= 1)
    out = rides.loc[keep].copy()
    out.index = range(len(out))
    return out


def add_speed(rides):
    out = rides.copy()
    out["speed"] = out["km"] / (out["minutes"] / 60)
    return out


def summarise_stations(rides):
    groups = rides.groupby("station")
    out = pd.DataFrame()
    out["ride_count"] = groups.size()
    out["mean_minutes"] = groups["minutes"].mean()
    out["total_km"] = groups["km"].sum()
    return out


def compute_hourly_share(rides):
    counts = rides.groupby("hour").size()
    counts = counts.reindex(np.arange(24))
    counts = counts.fillna(0)
    return counts / counts.sum()


def add_district(rides, stations):
    out = rides.copy()
    districts = stations.set_index("station")["district"]
    out["district"] = out["station"].map(districts)
    out["district"] = out["district"].fillna("unknown")
    return out.reset_index(drop=True)


# Question 1
row_count = rides.shape[0]
known_count = rides["km"].count()
missing_km_share = (row_count - known_count) / row_count
print(missing_km_share)

# Question 2
df = clean_rides(rides)
df = df[df["rider"] == "member"]
mean_member_minutes = np.mean(df["minutes"])
print(mean_member_minutes)

# Question 3
df = clean_rides(rides)
totals = df.groupby("station")["km"].sum()
totals = totals.sort_values(ascending=False)
top_station = totals.index[0]
print(top_station)

# Question 4
df = rides[rides["minutes"] >= 1]
table = df.pivot_table(index="rider", values="minutes", aggfunc="median")
median_minutes_by_rider = table["minutes"]
print(median_minutes_by_rider)
