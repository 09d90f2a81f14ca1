#pragma once

#include "shardmaze/core/dial.hpp"
#include "shardmaze/core/text.hpp"
#include "shardmaze/store/files.hpp"

#include <functional>
#include <limits>
#include <span>
#include <stdexcept>

namespace shardmaze {

/// The file is from a later release, and is not damaged.
struct NewerFormat : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A TOML document of named fields. One function lists a type's fields, and serves to write it and to read
/// it. A key is `name` or `section.name`.
class Form {
public:
    using Fields = std::function<void(Form&)>;
    enum class Gaps : std::uint8_t { refused, keep_defaults };

    static std::string write(int format, const Fields& fields);
    /// Reads every field that it can, then throws std::runtime_error if anything was wrong or unknown.
    static void read(std::string_view text, int newest_format, Gaps gaps, const Fields& fields);
    /// Gives a line that names the file and what is wrong with it, if anything is.
    static std::optional<std::string> load(const std::filesystem::path& file, int newest_format, Gaps gaps,
                                           const Fields& fields);

    Form() = default;
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;
    virtual ~Form() = default;

    virtual void number(std::string_view key, int& value, int least, int most) = 0;
    virtual void flag(std::string_view key, bool& value) = 0;
    /// Writes `text`, or hands what it reads to `take`, which throws to refuse it.
    virtual void text(std::string_view key, std::string_view text,
                      const std::function<void(const std::string&)>& take) = 0;
    virtual void list(std::string_view key, const std::vector<std::string>& items,
                      const std::function<void(const std::vector<std::string>&)>& take) = 0;
    /// Whether an optional field is there. In writing, that is `is_set`.
    virtual bool has(std::string_view key, bool is_set) = 0;
    /// Writes a hash of the fields so far. In reading, false if any of them has been edited since.
    virtual bool seal() = 0;

    void count(std::string_view key, int& value) { number(key, value, 0, std::numeric_limits<int>::max()); }
    void dial(std::string_view key, Dial& dial) { number(key, dial.value, dial.least, dial.most); }
    /// One short line, as the menus can show.
    void line(std::string_view key, std::string& value);

    template <class Enum>
    void choice(std::string_view key, Enum& value, const EnumArray<Enum, std::string_view>& names) {
        text(key, lower_case(names[value]), [&](const std::string& name) { value = member(names, name); });
    }

    /// Throws std::invalid_argument, listing the names, if `name` is none of them.
    template <class Enum>
    static Enum member(const EnumArray<Enum, std::string_view>& names, std::string_view name) {
        if (const auto found = find_named(names, name)) {
            return *found;
        }
        refuse(name, names.rows);
    }

private:
    [[noreturn]] static void refuse(std::string_view name, std::span<const std::string_view> names);
};

} // namespace shardmaze
