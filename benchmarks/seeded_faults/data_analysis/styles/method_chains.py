import pandas as pd

rides = pd.read_csv("rides.csv")


def clean_rides(rides):
    too_short = rides.minutes.fillna(0) < 1
    return rides.loc[~too_short].reset_index(drop=True)


def add_speed(rides):
    return rides.assign(speed=lambda table: table.km / (table.minutes / 60))


def summarise_stations(rides):
    summary = (
        rides.assign(ride_count=1)
        .groupby("station")
        .agg({"ride_count": "sum", "minutes": "mean", "km": "sum"})
        .rename(columns={"minutes": "mean_minutes", "km": "total_km"})
    )
    return summary


def compute_hourly_share(rides):
    shares = pd.Series(0.0, index=range(24))
    for hour, count in rides.hour.value_counts().items():
        shares[hour] = count / rides.shape[0]
    return shares


def add_district(rides, stations):
    lookup = dict(zip(stations.station, stations.district))
    result = rides.reset_index(drop=True)
    result["district"] = result.station.apply(lambda name: lookup.get(name, "unknown"))
    return result


missing_km_share = float(rides.km.isna().mean())
valid = rides.pipe(clean_rides)
mean_member_minutes = valid.groupby("rider").minutes.mean()["member"]
top_station = summarise_stations(valid).total_km.idxmax()
median_minutes_by_rider = valid.groupby("rider").minutes.quantile(0.5)
