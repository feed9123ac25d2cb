import jinja2

from grader.report.template_cache import TemplateCache


def render_template(module_path, source="{{ text }}", **options):
    environment = jinja2.Environment(
        loader=jinja2.DictLoader({"page": source}),
        bytecode_cache=TemplateCache(module_path),
        **options,
    )
    return environment.get_template("page").render(text="<")


def test_code_is_reused_until_the_template_or_the_configuring_module_changes(tmp_path):
    module_path = tmp_path / "html.py"
    module_path.write_text("autoescape = False")
    assert render_template(module_path) == "<"
    assert render_template(module_path, autoescape=True) == "<"
    assert render_template(module_path, "{{ text }}!") == "<!"
    module_path.write_text("autoescape = True")
    assert render_template(module_path, "{{ text }}!", autoescape=True) == "&lt;!"


def test_an_unwritable_cache_is_skipped(tmp_path):
    module_path = tmp_path / "html.py"
    module_path.touch()
    cache_path = tmp_path / "__pycache__"
    cache_path.symlink_to(tmp_path / "missing")
    assert render_template(module_path) == "<"
