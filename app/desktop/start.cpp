#include "app/desktop/start.hpp"

#include "app/audio/device_speaker.hpp"
#include "app/desktop/loop.hpp"
#include "app/desktop/process.hpp"
#include "app/io/standard_streams.hpp"
#include "app/io/wall_clock.hpp"
#include "app/paint/art.hpp"
#include "app/ui/fonts.hpp"
#include "app/ui/friends/friends_sheet.hpp"
#include "core/base/text.hpp"

#include <future>

namespace baize::desktop {
namespace {

constexpr int bad_data = 1;
constexpr int bad_usage = 2;

int fail(const std::string& sentence, int exit_code = bad_data) {
    report_failure(sentence);
    return exit_code;
}

void print_problems(const ui::Content& content) {
    for (const Problem& problem : content.problems()) print_error_line(content.words()(content.as_reported(problem)));
}

ui::World real_world(const ContentFolders& folders) {
    const std::string language = system_language();
    const bool translated = folders.find(Path(name_of(Folder::lang)) / (language + ".toml")).has_value();
    return {local_now, random_bits, translated ? language : "en", home_folder()};
}

Settings with_options(Settings settings, const Options& options) {
    if (options.skin) settings.use_whole_skin(*options.skin);
    settings.player.language = options.language.value_or(settings.player.language);
    settings.window = options.size.value_or(settings.window);
    if (options.size || options.screenshot || options.bench_frames) settings.display.full_screen = false;
    return settings;
}

// The game that the command line names. With no deal of its own, it is resumed or dealt from a seed.
struct FirstGame {
    std::string ruleset;
    std::unique_ptr<AnyGame> deal;
};

Result<FirstGame, std::string> first_game(const Options& options, ui::Content& content) {
    FirstGame first;
    const GameKind* kind = game_kinds().front();
    if (!options.ruleset.name.empty()) {
        const auto file = content.adopt(options.ruleset);
        if (!file) return file.error();
        first.ruleset = file->id;
        kind = kind_of_ruleset(content.catalog(), first.ruleset);
    }
    if (!options.microsoft && !options.code) return first;
    if (!kind->named_deal) return content.words()("start.seeds_only", first.ruleset);
    auto deal = kind->named_deal(content.catalog(), {first.ruleset, options.microsoft, options.code});
    if (!deal) return content.words()(deal.error());
    first.deal = *std::move(deal);
    return first;
}

Problems open_first(FirstGame first, std::optional<std::uint64_t> seed, const Catalog& catalog, ui::Midend& midend) {
    if (first.deal) {
        const Slot slot = midend.slot_for(first.deal->ruleset_id());
        midend.begin_unasked(midend.sit_down(std::move(first.deal), slot));
        return {};
    }
    const GameKind* kind = kind_of_ruleset(catalog, first.ruleset);
    return kind ? midend.frontend_of(*kind).start_unasked(first.ruleset, seed) : Problems();
}

// The room that a crash left comes first, if it is the one meant.
std::optional<Message> enter_room(const Options& options, ui::RoomSession& room_session, const std::string& name) {
    const std::optional<room::Ticket>& ticket = room_session.ticket();
    if (options.host)
        return room_session.hosted_last_time() ? room_session.come_back() : room_session.host({*options.host, name});
    const auto invitation = room::parse_invitation(*options.join);
    if (!invitation) return invitation.error();
    if (ticket && ticket->is_for(*invitation)) return room_session.come_back();
    room_session.join(*invitation, {.name = name});
    return std::nullopt;
}

std::optional<Image> paint_icon(const Path& file) {
    const auto art = load_art(file);
    return art ? std::optional(art->image({64, 64})) : std::nullopt;
}

void remember_size(ui::Player& player, const Window& window) {
    const auto size = window.size_to_remember();
    if (!size) return;
    Settings settings = player.settings();
    // The profile takes no other sizes.
    settings.window = {std::clamp(to_int(size->x), 640, 8192), std::clamp(to_int(size->y), 480, 8192)};
    player.change(settings);
}

} // namespace

int start(const Options& options) {
    const Installation installed = find_installation();
    const ContentFolders folders = ContentFolders::under(options.data_folder);
    // Meanwhile the graphics driver loads, which takes longer.
    auto loading = std::async(std::launch::async, [&] { return std::make_unique<ui::Content>(folders); });
    auto painting_icon = std::async(std::launch::async, paint_icon, installed.assets / "icon.svg");
    ui::Player player(options.data_folder, real_world(folders));
    player.change_for_this_run(with_options(player.settings(), options));
    const WindowSettings size = player.settings().window;
    const auto window = Window::open(size.width, size.height, !options.size);

    const std::unique_ptr<ui::Content> loaded = loading.get();
    ui::Content& content = *loaded;
    const Words& words = content.words();
    ui::Fonts fonts(installed.fonts);
    if (!fonts.complete() || content.catalog().languages.empty()) {
        return fail("Baize's own files are missing from " + installed.fonts.parent_path().string() +
                    "; install it again.");
    }
    content.set_language(player.language());

    const std::vector<std::string> languages = language_ids(content.catalog().languages);
    if (options.language && options.language != Words::pseudo &&
        std::ranges::count(languages, *options.language) == 0) {
        return fail(words("start.no_such_language", *options.language, joined(languages, ", ")), bad_usage);
    }
    if (options.skin && !content.catalog().find<Skin>(*options.skin)) {
        print_problems(content);
        return fail(words("start.no_such_skin", *options.skin, joined(content.catalog().ids(Folder::skins), ", ")));
    }
    auto first = first_game(options, content);
    if (!first) return fail(first.error());
    print_problems(content);

    if (!window) return fail(words(window.error()));
    if (!options.size && !system_places_windows()) (*window)->centre_on_screen();
    (*window)->show();
    const auto renderer = Renderer::open(Window::loader(), installed.shaders);
    if (!renderer) return fail(words(renderer.error()));
    const std::unique_ptr<Speaker> speaker = open_speaker();
    const bool unattended = options.screenshot || options.bench_frames;
    Settings silent = player.settings();
    silent.sound = {0, 0};
    if (unattended) player.change_for_this_run(silent);
    ui::Shell shell(content, player, fonts.files(), **renderer, *speaker);
    Loop loop(**window, **renderer, shell, player);

    if (options.skin) shell.ignore_games_skins();
    if (const Problems problems = open_first(*std::move(first), options.seed, content.catalog(), shell.midend());
        !problems.empty())
        return fail(words(problems.front().what));
    if (options.challenge && !shell.midend().open_challenge(*options.challenge))
        return fail(words("challenge.no_such", *options.challenge));
    if (options.replay) shell.midend().watch_file(*options.replay);
    shell.room_session().reach = {.whole_lan = !options.bind, .port = options.port, .bind = options.bind.value_or("")};
    if (options.host || options.join) {
        if (const auto failure = enter_room(options, shell.room_session(), name_for_rooms(words, player)))
            return fail(words(*failure));
        shell.meet_friends();
    } else if (!unattended) {
        shell.offer_return();
    }
    if (options.editor_tab) shell.open_editor(named<editor::Tab>(*options.editor_tab).value());
    if (options.screenshot) {
        const auto failure = export_file(folders, *options.screenshot, encode_png(loop.screenshot()), options.existing);
        return failure ? fail(words(*failure)) : 0;
    }
    if (options.bench_frames) {
        if (shell.midend().ruleset_id().empty()) shell.open_some_game();
        print_line(loop.benchmark(*options.bench_frames));
        flush_output();
        return 0;
    }
    if (const auto icon = painting_icon.get()) (*window)->set_icon(*icon);
    loop.run();
    // A signal leaves no time to ask.
    if (const auto rescue = shell.quitting() ? std::nullopt : shell.rescue_unwritten())
        print_error_line(words(*rescue));
    if (!options.size) remember_size(player, **window);
    return 0;
}

} // namespace baize::desktop
