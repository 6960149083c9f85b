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
}
