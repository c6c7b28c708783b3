import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("year", "body"),
    [
        (2015, 'let async = 42; println!("{}", async);'),
        (2018, 'for &x in [42].into_iter() { println!("{}", x); }'),
        (2024, 'let _: Option<&dyn Future<Output = ()>> = None; println!("42");'),
    ],
)
def test_code_of_another_edition_is_built_under_it(bench, year, body):
    (warning,) = bench.sums("rust", f"fn main() {{ {body} }}", strict=True)
    assert f"built as Rust {year}" in warning
