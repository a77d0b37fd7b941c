#include "app/net/client.hpp"

#include "app/net/call.hpp"
#include "app/net/tls.hpp"

#include <future>
#include <thread>

namespace baize::net {
namespace {

using asio::ip::tcp;

constexpr Millis time_to_connect = 10'000;
constexpr Millis first_pause = 200;
constexpr Millis longest_pause = 3000;
constexpr int most_reads = 256; // in one poll, so that a long message does not cost a frame

// A name can take many seconds and cannot be cancelled, so nobody waits for its thread.
std::future<Endpoints> look_up(const room::Address& address) {
    std::promise<Endpoints> promise;
    std::future<Endpoints> future = promise.get_future();
    std::error_code is_a_name;
    const asio::ip::address number = asio::ip::make_address(address.host, is_a_name);
    if (!is_a_name) {
        promise.set_value({{number, static_cast<std::uint16_t>(address.port)}});
        return future;
    }
    std::thread([address, promise = std::move(promise)]() mutable {
        asio::io_context io;
        std::error_code ignored;
        const auto found = tcp::resolver(io).resolve(address.host, std::to_string(address.port), ignored);
        promise.set_value({found.begin(), found.end()});
    }).detach();
    return future;
}

} // namespace

// Keeps the guest connected for as long as it wants to be.
class Client::Line {
public:
    Line(room::Address& address, room::Guest& guest, std::optional<KnownServers> known)
        : address_(address), guest_(guest), known_(std::move(known)) {}

    bool poll(Millis patience) {
        if (patience > 0) wait(patience);
        changed_ = false;
        if (step_ == Step::resting && guest_.link() != room::Link::closed && steady_now() >= due_) {
            found_ = look_up(address_);
            step_ = Step::looking_up;
        }
        if (step_ == Step::looking_up && found_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) dial();
        run_what_is_ready();
        if (step_ == Step::dialling) see_if_answered();
        if (step_ == Step::talking) read();
        guest_.tick(steady_now());
        flush();
        return changed_;
    }

    void flush() {
        if (step_ != Step::talking) return;
        call_->write(guest_.take_bytes());
        run_what_is_ready();
        if (std::exchange(call_->has_progressed, false)) guest_.progressed(steady_now());
        if (!guest_.wants_connection()) hang_up();
    }

    int failed_tries() const { return failed_tries_; }

private:
    enum class Step : std::uint8_t { resting, looking_up, dialling, talking };

    void run_what_is_ready() {
        io_.restart();
        io_.poll();
    }

    void wait(Millis patience) {
        if (step_ == Step::resting && guest_.link() != room::Link::closed)
            patience = std::min(patience, due_ - steady_now());
        if (dialling_) patience = std::min(patience, Dialling::head_start);
        if (!call_ && !dialling_) return std::this_thread::sleep_for(std::chrono::milliseconds(patience));
        if (call_ && call_->heard) return;
        io_.restart();
        io_.run_one_for(std::chrono::milliseconds(patience));
    }

    void dial() {
        Endpoints endpoints = found_.get();
        if (endpoints.empty()) return fail(message("room.link.no_such_host", address_.host));
        step_ = Step::dialling;
        due_ = steady_now() + time_to_connect;
        why_not_ = message("room.link.unreachable", to_text(address_));
        dialling_.emplace(io_, context_, std::move(endpoints));
    }

    void see_if_answered() {
        if (guest_.link() == room::Link::closed) return hang_up();
        while (const std::shared_ptr<Call> call = dialling_->take_dialled(steady_now())) {
            if (accepts(*call)) return begin_talking(call);
            call->hang_up();
        }
        if (dialling_->all_are_taken() || steady_now() >= due_) fail(why_not_);
    }

    // What is wrong with an answer says more than another address's silence.
    bool accepts(Call& call) {
        const std::error_code error = *call.dialled;
        if (error.category() == asio::error::get_ssl_category()) why_not_ = message("room.link.not_encrypted");
        if (error) return false;
        const std::optional<Message> refusal = check_key(peer_fingerprint(call.stream.native_handle()));
        if (refusal) why_not_ = *refusal;
        return !refusal;
    }

    void begin_talking(const std::shared_ptr<Call>& call) {
        dialling_.reset();
        call_ = call;
        step_ = Step::talking;
        guest_.connected(steady_now());
        call_->read();
    }

    std::optional<Message> check_key(const std::string& shown) {
        if (shown.empty()) return message("room.link.not_encrypted");
        if (!address_.fingerprint.empty() && shown != address_.fingerprint)
            return message("room.link.wrong_key", to_text(address_));
        const std::string before = known_ && address_.fingerprint.empty() ? known_->fingerprint_at(address_) : "";
        if (!before.empty() && shown != before) return message("room.link.changed_key", to_text(address_));
        address_.fingerprint = shown;
        if (known_) known_->remember(address_);
        return std::nullopt;
    }

    void read() {
        for (int reads = 0; reads < most_reads && call_->heard && !call_->is_lost && guest_.wants_connection();
             ++reads) {
            changed_ = true;
            guest_.receive(*call_->heard, steady_now());
            call_->read();
            run_what_is_ready();
        }
        if (guest_.link() == room::Link::joined) failed_tries_ = 0;
        if (call_->is_lost && guest_.wants_connection()) fail(message("room.link.lost"));
    }

    void fail(Message why) {
        guest_.lost(std::move(why));
        hang_up();
    }

    void hang_up() {
        dialling_.reset();
        if (call_) call_->hang_up();
        call_.reset();
        step_ = Step::resting;
        due_ = steady_now() + std::min(first_pause << std::min(failed_tries_++, 8), longest_pause);
        changed_ = true;
    }

    room::Address& address_;
    room::Guest& guest_;
    std::optional<KnownServers> known_;
    asio::ssl::context context_ = client_context();
    asio::io_context io_{1};
    std::optional<Dialling> dialling_;
    Message why_not_;            // if the dialling comes to nothing
    std::shared_ptr<Call> call_; // while talking
    Step step_ = Step::resting;
    Millis due_ = 0; // when the rest or the dialling ends
    int failed_tries_ = 0;
    std::future<Endpoints> found_;
    bool changed_ = false;
};

Client::Client(room::Address address, room::Entry entry, std::optional<KnownServers> known)
    : address_(std::move(address)), guest_(std::move(entry)),
      line_(std::make_unique<Line>(address_, guest_, std::move(known))) {}

Client::Client(const room::Ticket& ticket, std::optional<KnownServers> known)
    : Client(ticket.place.address, {.room = ticket.place.room, .token = ticket.token}, std::move(known)) {}

Client::~Client() = default;

bool Client::poll(Millis patience) { return line_->poll(patience); }

void Client::send(const room::Command& command) {
    guest_.send(command);
    line_->flush();
}

int Client::failed_tries() const { return line_->failed_tries(); }

std::optional<room::Ticket> Client::ticket() const {
    const room::Entry& entry = guest_.entry();
    if (entry.token.empty() || link() == room::Link::closed) return std::nullopt;
    return room::Ticket{{address_, entry.room}, entry.token};
}

} // namespace baize::net
