import grader


def get_faults(course):
    return "\n".join(fault for proof in grader.verify("demo", course) for fault in proof.faults)


def read_built_file(course, name):
    return (course / "exercises/demo" / name).read_text(encoding="utf-8")
