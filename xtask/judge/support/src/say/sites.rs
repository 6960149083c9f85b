//! What differs between the sites that judge.

catalog! {
    label_site() = "site" => "사이트";
    site_of_a_function(site) = "{site}, since this is a function; --site names another"
        => "{site} (함수 풀이라서 이렇게 보았습니다. --site로 바꿀 수 있습니다)";
    site_refuses(place, site, what) = "{place}: {site} refuses {what}"
        => "{place}: {site}에서는 쓸 수 없습니다: {what}";
    site_needs_class(file, site, class) = "{file}: {site} runs the class {class}, and no other may be public"
        => "{file}: {site}에서는 클래스 이름이 {class}이어야 하고, 다른 클래스는 public일 수 없습니다";
    site_has_other_languages(site, languages) = "{site} has only {languages}; --language chooses among them"
        => "{site}에서 쓸 수 있는 언어는 {languages}뿐입니다. --language로 고를 수 있습니다";
    may_fail_efficiency(case, own, trusted, site) =
        "{case} took {own} ms, and the trusted solution {trusted} ms; the efficiency tests of {site} are reported to allow only a multiple of a model solution's time"
        => "{case}에서 {own} ms가 걸렸고 기준 코드는 {trusted} ms가 걸렸습니다. {site}의 효율성 테스트는 모범 답안 시간의 몇 배까지만 허용한다고 알려져 있습니다";
    python_too_new(site, version, place, feature, needed) = "{site} is reported to run Python {version}, and {place} needs {needed}: {feature}"
        => "{site}의 Python은 {version} 버전으로 알려져 있는데 {place}에는 {needed} 버전이 필요합니다: {feature}";
    python_not_checked(site, version) = "{site} is reported to run Python {version}; after `pip install vermin`, code that needs a later one is named"
        => "{site}의 Python은 {version} 버전으로 알려져 있습니다. `pip install vermin`을 하면 더 높은 버전이 필요한 코드를 알려 줍니다";
    stack_is_small(megabytes) = "the site's stack is only {megabytes} MB, and this input runs with a larger one; make large arrays global, or recurse less deeply"
        => "이 사이트의 스택은 {megabytes} MB뿐이고, 더 큰 스택에서는 이 입력이 실행됩니다. 큰 배열은 전역으로 옮기고 재귀 깊이를 줄이세요";
}
