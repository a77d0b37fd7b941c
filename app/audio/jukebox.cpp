#include "app/audio/jukebox.hpp"

namespace baize::audio {
namespace {

using namespace std::chrono_literals;

// Blocks of a quarter second, topped up well before the queue can run dry.
constexpr int blocks_a_second = 4;
constexpr int blocks_ahead = 4;
constexpr auto feeding_interval = 250ms;
// Long enough for the device's own buffer to drain, and for the next move in quick play.
constexpr auto rest_after = 2s;
constexpr auto reopen_after = 30s;
constexpr auto device_check_interval = 2s;
// Copies of one sound that start together only add up to a louder one.
constexpr auto least_gap = 35ms;
constexpr int most_effects = 12;

// Squared, so that the slider's middle sounds about half as loud.
float gain_of(float volume, float slider) { return volume * slider * slider; }

// False once all has been played.
bool feed(Ogg& ogg, Voice& voice, bool loop) {
    const int frames = ogg.format().rate / blocks_a_second;
    for (int queued = voice.blocks_left(); queued < blocks_ahead; ++queued) {
        std::vector<std::int16_t> block = ogg.read(frames);
        if (block.empty() && loop) {
            ogg.rewind();
            block = ogg.read(frames);
        }
        if (block.empty()) return queued > 0;
        voice.queue(block);
    }
    return true;
}

} // namespace

void Jukebox::use(SoundFiles files) {
    if (files.music.path != files_.music.path) music_.reset();
    files_ = std::move(files);
}

void Jukebox::set_volumes(float effects, float music) {
    effects_volume_ = effects;
    music_volume_ = music;
    for (const Playing& effect : effects_) effect.voice->set_gain(gain_of(effect.volume, effects));
}

void Jukebox::play(Cue cue, Time now) {
    const auto index = static_cast<std::size_t>(cue);
    std::optional<Time>& last = last_started_[index];
    if ((last && now - *last < least_gap) || count_of(effects_) >= most_effects) return;
    last = now;
    follow_default_device(now);
    if (auto effect = start(files_.effects[index], effects_volume_, now)) effects_.push_back(*std::move(effect));
}

void Jukebox::follow_default_device(Time now) {
    if (!device_ || now - last_checked_ < device_check_interval) return;
    last_checked_ = now;
    if (device_->is_default()) return;
    effects_.clear();
    if (music_) music_->voice.reset();
    device_.reset();
    last_tried_.reset();
}

bool Jukebox::has_device(Time now) {
    // Headphones may be plugged in later.
    if (!device_ && (!last_tried_ || now - *last_tried_ >= reopen_after)) {
        last_tried_ = last_checked_ = now;
        device_ = open_();
        paused_ = false;
    }
    return device_ != nullptr;
}

std::optional<Jukebox::Playing> Jukebox::start(const SoundFile& file, float slider, Time now) {
    if (file.path.empty() || gain_of(file.volume, slider) <= 0 || !has_device(now)) return std::nullopt;
    auto ogg = Ogg::open(file.path);
    if (!ogg) return std::nullopt;
    if (paused_) device_->set_paused(false);
    paused_ = false;
    last_heard_ = now;
    auto voice = device_->open_voice(ogg->format());
    if (!voice) return std::nullopt;
    voice->set_gain(gain_of(file.volume, slider));
    return Playing{*std::move(ogg), std::move(voice), file.volume};
}

void Jukebox::tend_music(Time now) {
    const float gain = gain_of(files_.music.volume, music_volume_);
    if (gain <= 0) return music_.reset();
    // On a new device it goes on from where it was.
    if (music_ && !music_->voice && has_device(now)) music_->voice = device_->open_voice(music_->ogg.format());
    if (!music_ || !music_->voice) music_ = start(files_.music, music_volume_, now);
    if (!music_) return;
    music_->voice->set_gain(gain);
    feed(music_->ogg, *music_->voice, true);
}

std::optional<Jukebox::Time> Jukebox::tend(Time now) {
    if (music_ || !effects_.empty()) follow_default_device(now);
    tend_music(now);
    std::erase_if(effects_, [](Playing& effect) { return !feed(effect.ogg, *effect.voice, false); });
    if (music_ || !effects_.empty()) {
        last_heard_ = now;
        return now + feeding_interval;
    }
    if (!device_ || paused_) return std::nullopt;
    if (now < last_heard_ + rest_after) return last_heard_ + rest_after;
    device_->set_paused(true);
    paused_ = true;
    return std::nullopt;
}

} // namespace baize::audio
