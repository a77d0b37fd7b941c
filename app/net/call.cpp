#include "app/net/call.hpp"

#include <algorithm>

namespace baize::net {

void Call::dial(const asio::ip::tcp::endpoint& endpoint) {
    stream.next_layer().async_connect(endpoint, [self = shared_from_this(), endpoint](std::error_code error) {
        asio::ip::tcp::socket& socket = self->stream.next_layer();
        if (!error) error = socket.set_option(asio::ip::tcp::no_delay(true), error);
        // Dialling a free port of one's own computer can, rarely, connect the socket to itself.
        if (!error && socket.local_endpoint(error) == endpoint) error = asio::error::connection_refused;
        if (error) return void(self->dialled = error);
        self->stream.async_handshake(asio::ssl::stream_base::client,
                                     [self](std::error_code ended) { self->dialled = ended; });
    });
}

void Call::read() {
    heard.reset();
    stream.async_read_some(asio::buffer(buffer), [self = shared_from_this()](std::error_code error, std::size_t size) {
        self->heard = std::string_view(self->buffer.data(), size);
        self->is_lost = static_cast<bool>(error);
    });
}

void Call::write(std::string bytes) {
    if (bytes.empty()) return;
    unsent.push_back(std::move(bytes));
    if (unsent.size() == 1) write_on(0);
}

void Call::write_on(std::size_t sent) {
    stream.async_write_some(asio::buffer(unsent.front()) + sent,
                            [self = shared_from_this(), sent](std::error_code error, std::size_t size) {
                                // After a failure, reading finds the end, and first the server's reason for it.
                                if (error) return;
                                if (sent > 0) self->has_progressed = true;
                                if (sent + size < self->unsent.front().size()) return self->write_on(sent + size);
                                self->unsent.pop_front();
                                if (!self->unsent.empty()) self->write_on(0);
                            });
}

void Call::hang_up() {
    std::error_code ignored;
    ignored = stream.next_layer().close(ignored);
}

Dialling::~Dialling() {
    for (const auto& call : calls_) call->hang_up();
}

std::shared_ptr<Call> Dialling::take_dialled(Millis now) {
    const auto ended = std::ranges::find_if(calls_, [](const auto& call) { return call->dialled.has_value(); });
    if (ended != calls_.end()) {
        std::shared_ptr<Call> call = *ended;
        calls_.erase(ended);
        next_due_ = now;
        return call;
    }
    if (made_ < endpoints_.size() && now >= next_due_) {
        calls_.emplace_back(std::make_shared<Call>(io_, context_))->dial(endpoints_[made_++]);
        next_due_ = now + head_start;
    }
    return nullptr;
}

} // namespace baize::net
