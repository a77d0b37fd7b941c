#include "app/cli/options.hpp"
#include "app/games/race/cli/race_commands.hpp"
#include "app/games/race/cli/terminal_race.hpp"
#include "app/io/account.hpp"
#include "app/io/named_file.hpp"
#include "app/net/ticket_file.hpp"
#include "core/games/race/room/race_content.hpp"
#include "core/room/messages.hpp"

#include <fmt/core.h>

namespace baize::cli {
namespace {

using room::Link;
using SharedClient = std::shared_ptr<net::Client>;

struct JoinOptions {
    std::string invitation;
    std::optional<std::string> name;
    std::string password;
    bool spectate = false;
    std::optional<std::string> open; // a ruleset
};

std::string own_name(const Invocation& run, const JoinOptions& options) {
    if (options.name) return *options.name;
    const std::string user = login_name();
    return user.empty() ? run.words("room.classic.nameless") : user;
}

// Makes one try.
SharedClient knock(const Invocation& run, const room::Address& address, room::Entry entry) {
    auto client = std::make_shared<net::Client>(address, std::move(entry), net::KnownServers(run.data_folder));
    while ((client->link() == Link::connecting || client->link() == Link::reconnecting) && client->failed_tries() == 0)
        client->poll(100);
    return client;
}

Result<room::SharedContent, std::string> open_race(const Invocation& run, const std::string& name) {
    const auto rules = open_named_rules<race::Rules>(run.catalog, run.words, {name});
    if (!rules) return rules.error();
    auto content = room::checked(room::RaceContent(id_of_named(run.catalog, name), *rules));
    if (!content) return run.words(content.error());
    return *std::move(content);
}

// The seat that this command had before, or else the room asked for, or else a new one. The client
// may have been refused. The error is ready to print.
Result<SharedClient, std::string> enter(const Invocation& run, const JoinOptions& options,
                                        const room::Invitation& invitation, const std::optional<room::Ticket>& ticket) {
    if (ticket && ticket->is_for(invitation)) {
        const room::Address& address =
            ticket->place.address.fingerprint.empty() ? invitation.address : ticket->place.address;
        SharedClient client = knock(run, address, {.room = ticket->place.room, .token = ticket->token});
        if (client->link() != Link::closed) return client;
    }
    room::Entry entry{own_name(run, options), invitation.room, options.password, options.spectate,
                      std::string(race::engine_word)};
    SharedClient guest;
    if (!options.open) {
        guest = knock(run, invitation.address, entry);
        if (!invitation.room.empty() || options.spectate || !room::means_no_seat(guest->why())) return guest;
    }
    const auto content = open_race(run, options.open.value_or(std::string(race::engine_word)));
    if (!content) return content.error();
    entry.opening = {.content = *content, .unless_one_is_open = !options.open, .open_to_all = !options.open};
    SharedClient host = knock(run, invitation.address, std::move(entry));
    return guest && host->why().key == "room.refusal.no_new_rooms" ? guest : host;
}

Exit join(const Invocation& run, const JoinOptions& options) {
    const auto invitation = room::parse_invitation(options.invitation);
    if (!invitation) return run.misused(invitation.error());
    if (options.open && !invitation->room.empty()) return run.misused(message("room.cli.code_and_open"));

    const std::string whose = to_text(invitation->address) + " " + own_name(run, options);
    net::TicketFile file(run.data_folder / "rooms" / fmt::format("{:016x}.ticket", hash_text(whose)));
    const auto entered = enter(run, options, *invitation, file.ticket());
    if (!entered) return print_error(entered.error());
    net::Client& client = **entered;
    TerminalRace terminal(run, client);
    terminal.await_admission();
    file.keep(client.ticket());
    if (client.link() == Link::joined) {
        if (!client.content()->as<room::RaceContent>()) return run.fail(message("room.refusal.other_game"));
        terminal.play();
    } else if (client.why().key != "room.link.left") {
        return run.fail(client.why());
    }
    file.keep(std::nullopt);
    const Message& why = client.why();
    if (why.key != "room.link.left" && why.key != "room.link.closed") return run.fail(why);
    if (!run.json) print_line(run.words(why));
    return success;
}

} // namespace

void add_join(CLI::App& app, Action& action) {
    auto joining = std::make_shared<JoinOptions>();
    CLI::App& client = *app.add_subcommand("join", "Play the race in this terminal");
    client
        .add_option("ADDRESS", joining->invitation,
                    "HOST[:PORT][/CODE][+FINGERPRINT]; with no code, any open room or else a new one")
        ->required();
    client.add_option("--name", joining->name, "What the others call you; your user name by default")
        ->type_name("NAME");
    client.add_option("--password", joining->password, "The room's password")->type_name("TEXT");
    CLI::Option* spectate = client.add_flag("--spectate", joining->spectate, "Only watch");
    client.add_option("--open", joining->open, "Open a new room with these rules")
        ->type_name("RULESET")
        ->excludes(spectate);
    client.callback([&action, joining] { action = [joining](const Invocation& run) { return join(run, *joining); }; });
}

} // namespace baize::cli
