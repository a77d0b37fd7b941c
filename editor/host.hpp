#pragma once

#include "core/catalog/references.hpp"
#include "core/catalog/words.hpp"
#include "core/midend/sitting.hpp"
#include "core/play/experiment.hpp"
#include "core/scene/scene.hpp"
#include "editor/file_action.hpp"

namespace baize::editor {

enum class Origin : std::uint8_t { shipped, overridden, own };

// A data file as it stands now, with any unsaved edits.
struct Document {
    std::string path;
    std::string text;
    Origin origin = Origin::own;
    bool unsaved = false;
    bool can_undo = false;
    bool can_redo = false;
};

// The other games that use a file, by id. Unless an edit changes all, it goes to a copy for the open game.
struct Sharing {
    std::vector<FileId> others;
    bool changes_all = false;
};

class Pages;

// What the editor needs of the program around it.
class Host {
public:
    virtual ~Host() = default;

    virtual const Catalog& catalog() const = 0;
    virtual const Words& words() const = 0;
    // With all loaded content, and with the open game under it.
    virtual Problems problems() const = 0;
    // A fault in unsaved edits is theirs, not the saved file's.
    virtual Problem as_reported(const Problem& problem) const = 0;

    // Counts changes to the catalog or the language.
    virtual int revision() const = 0;

    virtual const Sitting& sitting() const = 0;
    // Those of the open game's kind.
    virtual Pages& pages() const = 0;
    template <class Game> const Game& game() const { return sitting().as<Game>(); }
    // The file of that kind that the open game is using.
    virtual FileId in_use(Folder folder) const = 0;
    // One of the skin's cards, into the current pane.
    virtual void draw_picture(Picture picture, Rect rect) = 0;
    // Of a file under `skins`. Nothing if it is no picture.
    virtual std::optional<Vec2> size_of_picture(const std::string& name) = 0;

    virtual std::optional<Document> document(const FileId& file) const = 0;
    virtual Sharing sharing(const FileId& file) const = 0;
    // It is applied between frames, so nothing that this frame has looked up changes under it, though `document` has it
    // at once. The table follows if the text is valid, and otherwise stays as it is.
    virtual void edit(const FileId& file, std::string text) = 0;
    // The edits since this was last called are one step to undo.
    virtual void end_gesture() = 0;

    // These take effect once the editor's frame is over.
    virtual void run(FileAction action, const FileId& file) = 0;
    virtual void later(std::function<void()> act) = 0;
    // A new file of the user's, with an id made from that name. `made` is told of it, unless it could not be written.
    virtual void create(Folder folder, const std::string& name, std::string text,
                        std::function<void(const FileId&)> made) = 0;
    virtual void save_text(const std::string& name, const std::string& text) = 0;

    // The experiment of that type for these arguments. It goes on in the background for as long as each frame asks.
    template <class Lab, class... Arguments> const Lab& lab(const Arguments&... arguments) {
        const auto is_wanted = [&](const Experiment& each) {
            const auto* same_type = dynamic_cast<const Lab*>(&each);
            return same_type && same_type->is_for(arguments...);
        };
        return dynamic_cast<const Lab&>(experiment(is_wanted, [&] { return std::make_unique<Lab>(arguments...); }));
    }

private:
    virtual const Experiment& experiment(const std::function<bool(const Experiment&)>& is_wanted,
                                         const std::function<std::unique_ptr<Experiment>()>& make) = 0;
};

} // namespace baize::editor
