title: Data analysis with pandas
seed: 7472f2a2fdbc783ba0485cb59b020c98
packages: [numpy, pandas]
files: [rides.csv]
given: [rides]

parts:
  clean_rides:
    points: 15
    recipe: draw_raw_rides
    sizes: {m: [6, 9]}
    edges: {}
    stress: []
    checks:
      - title: Drops short and missing durations
  add_speed:
    points: 10
    recipe: draw_valid_rides
    sizes: {m: [3, 6]}
    stress: []
    checks:
      - title: Kilometres per hour
  summarise_stations:
    points: 20
    recipe: draw_valid_rides
    sizes: {m: [7, 10]}
    stress: []
    checks:
      - title: One row for each station
  compute_hourly_share:
    points: 10
    recipe: draw_valid_rides
    sizes: {m: [5, 9]}
    stress: []
    checks:
      - title: All 24 hours
  add_district:
    points: 15
    recipe: draw_rides_and_stations
    sizes: {m: [4, 7]}
    stress: []
    checks:
      - title: Keeps every ride
  missing_km_share: {points: 5}
  mean_member_minutes: {points: 10}
  top_station: {points: 5}
  median_minutes_by_rider: {points: 10}

pictures:
  - title: When the bicycles are hired
    caption: Your functions, run on rides.csv. Members commute, and casual riders prefer the afternoon.
    data: load_rides
    run:
      valid: clean_rides(log)
      hours: np.arange(24)
      members: np.asarray(compute_hourly_share(valid[valid.rider == "member"]))
      casual: np.asarray(compute_hourly_share(valid[valid.rider == "casual"]))
    show:
      - {label: Share of members' rides, curve: members, x: hours, x_label: hour}
      - {label: Share of casual rides, curve: casual, x: hours, x_label: hour}
