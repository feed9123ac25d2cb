import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    return rides.query("minutes >= 1").reset_index(drop=True)


def add_speed(rides):
    return rides.assign(speed=60 * rides.km / rides.minutes)


def summarise_stations(rides):
    return rides.groupby("station").agg(
        ride_count=("km", "size"),
        mean_minutes=("minutes", "mean"),
        total_km=("km", "sum"),
    )


def compute_hourly_share(rides):
    share = rides.hour.value_counts(normalize=True)
    return share.reindex(range(24), fill_value=0)


def add_district(rides, stations):
    merged = pd.merge(rides, stations, on="station", how="left")
    return merged.fillna({"district": "unknown"})


# Question 1
missing_km_share = rides.km.isnull().mean()

# Question 2
mean_member_minutes = rides.query("rider == 'member' and minutes >= 1").minutes.mean()

# Question 3
top_station = summarise_stations(clean_rides(rides)).total_km.idxmax()

# Question 4
median_minutes_by_rider = clean_rides(rides).groupby("rider").minutes.median()
