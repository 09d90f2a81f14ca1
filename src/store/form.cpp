#include "shardmaze/store/form.hpp"

#include "shardmaze/core/hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <set>
#include <sstream>

namespace shardmaze {
namespace {

constexpr std::size_t max_file_mib = 4;
/// toml++ recurses on the parts of a dotted key, and a long enough line overflows its stack.
constexpr std::size_t max_line_bytes = 4096;
constexpr std::size_t max_shown_bytes = 120;

/// A sum, so that the order of the fields does not count, and nor does how they are spelled in the file.
class Seal {
public:
    void add(std::string_view key, const auto& value) {
        sum_ += hash_bytes(fmt::format("{}={}", key, value));
    }
    void add(std::string_view key, const std::vector<std::string>& items) {
        add(key, fmt::format("{}", fmt::join(items, "\n")));
    }
    std::string text() const { return fmt::format("{:016x}", sum_); }

private:
    std::uint64_t sum_ = 0;
};

class Writer final : public Form {
public:
    void number(std::string_view key, int& value, int /*least*/, int /*most*/) override {
        put(key, value, value);
    }
    void flag(std::string_view key, bool& value) override { put(key, value, value); }
    void text(std::string_view key, std::string_view text,
              const std::function<void(const std::string&)>& /*take*/) override {
        put(key, text, text);
    }
    void list(std::string_view key, const std::vector<std::string>& items,
              const std::function<void(const std::vector<std::string>&)>& /*take*/) override {
        toml::array array;
        array.insert(array.end(), items.begin(), items.end());
        put(key, items, std::move(array));
    }
    bool has(std::string_view /*key*/, bool is_set) override { return is_set; }
    bool seal() override { return table_.insert("seal", seal_.text()).second; }

    std::string document() const {
        std::ostringstream out;
        out << toml::toml_formatter(table_, toml::format_flags::allow_multi_line_strings |
                                                toml::format_flags::allow_unicode_strings)
            << '\n';
        return std::move(out).str();
    }

private:
    template <class Node>
    void put(std::string_view key, const auto& value, Node&& node) {
        seal_.add(key, value);
        const std::size_t dot = key.find('.');
        toml::table& section =
            dot == std::string_view::npos
                ? table_
                : *table_.emplace<toml::table>(key.substr(0, dot)).first->second.as_table();
        section.insert(key.substr(dot + 1), std::forward<Node>(node));
    }

    toml::table table_;
    Seal seal_;
};

std::string text_of(const toml::node& node) {
    // Seeds and key names such as 42 and 1 get typed without quotes.
    if (const auto* number = node.as_integer()) {
        return std::to_string(number->get());
    }
    if (const auto* text = node.as_string()) {
        return text->get();
    }
    throw std::invalid_argument("it must be text in quotes");
}

class Reader final : public Form {
public:
    Reader(toml::table table, Gaps gaps) : table_(std::move(table)), gaps_(gaps) {}

    void number(std::string_view key, int& value, int least, int most) override {
        get(key, [&](const toml::node& node) {
            const auto number = node.is_number() ? node.value<int>() : std::nullopt;
            if (!number || *number < least || *number > most) {
                throw std::invalid_argument(
                    fmt::format("it must be a whole number from {} to {}", least, most));
            }
            value = *number;
            seal_.add(key, value);
        });
    }
    void flag(std::string_view key, bool& value) override {
        get(key, [&](const toml::node& node) {
            if (!node.is_boolean()) {
                throw std::invalid_argument("it must be true or false");
            }
            value = node.value_or(false);
            seal_.add(key, value);
        });
    }
    void text(std::string_view key, std::string_view /*text*/,
              const std::function<void(const std::string&)>& take) override {
        get(key, [&](const toml::node& node) {
            seal_.add(key, text_of(node));
            take(text_of(node));
        });
    }
    void list(std::string_view key, const std::vector<std::string>& /*items*/,
              const std::function<void(const std::vector<std::string>&)>& take) override {
        get(key, [&](const toml::node& node) {
            std::vector<std::string> items;
            if (const toml::array* array = node.as_array()) {
                std::ranges::transform(*array, std::back_inserter(items), text_of);
            } else {
                items.push_back(text_of(node));
            }
            seal_.add(key, items);
            take(items);
        });
    }
    bool has(std::string_view key, bool /*is_set*/) override { return table_.at_path(key).node() != nullptr; }
    bool seal() override {
        known_.emplace("seal");
        return table_["seal"].value<std::string>() == seal_.text();
    }

    /// An unknown field counts, because it is a misspelling or would be lost when the file is next written.
    void throw_first_fault() {
        find_unknown(table_, "");
        if (fault_) {
            throw std::runtime_error(*fault_);
        }
    }

private:
    void get(std::string_view key, const std::function<void(const toml::node&)>& take) {
        known_.emplace(key);
        const toml::node* node = table_.at_path(key).node();
        if (node == nullptr) {
            if (gaps_ == Gaps::refused) {
                fault_ = fault_.value_or(fmt::format("{} is missing", key));
            }
            return;
        }
        try {
            take(*node);
        } catch (const std::exception& error) {
            note_fault(key, *node, error.what());
        }
    }

    void find_unknown(const toml::table& table, std::string_view prefix) {
        for (const auto& [name, node] : table) {
            const std::string key = fmt::format("{}{}", prefix, name.str());
            if (const toml::table* section = node.as_table()) {
                find_unknown(*section, key + '.');
            } else if (!known_.contains(key)) {
                note_fault(printable(key, max_shown_bytes), node, "there is no such field");
            }
        }
    }

    void note_fault(std::string_view key, const toml::node& node, std::string_view cause) {
        fault_ = fault_.value_or(fmt::format("line {}, {}: {}", node.source().begin.line, key, cause));
    }

    toml::table table_;
    Gaps gaps_;
    Seal seal_;
    std::set<std::string, std::less<>> known_;
    std::optional<std::string> fault_;
};

toml::table parse(std::string_view text) {
    int line = 1;
    for (std::size_t start = 0; start < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        if (end - start > max_line_bytes) {
            throw std::runtime_error(fmt::format("line {} is longer than {} bytes", line, max_line_bytes));
        }
        start = end + 1;
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw std::runtime_error(fmt::format("line {} is not UTF-8 TOML ({})", error.source().begin.line,
                                             printable(error.description(), max_shown_bytes)));
    }
}

} // namespace

std::string Form::write(int format, const Fields& fields) {
    Writer writer;
    writer.count("format", format);
    fields(writer);
    return writer.document();
}

void Form::read(std::string_view text, int newest_format, Gaps gaps, const Fields& fields) {
    Reader reader(parse(text), gaps);
    int format = newest_format;
    reader.count("format", format);
    if (format > newest_format) {
        throw NewerFormat(
            fmt::format("it is from a newer version of the game (format {}; this one reads up to {})", format,
                        newest_format));
    }
    fields(reader);
    reader.throw_first_fault();
}

std::optional<std::string> Form::load(const std::filesystem::path& file, int newest_format, Gaps gaps,
                                      const Fields& fields) {
    try {
        read(read_file(file, max_file_mib), newest_format, gaps, fields);
        return std::nullopt;
    } catch (const std::exception& error) {
        return fmt::format("{} is left as it is: {}", to_utf8(file), error.what());
    }
}

void Form::line(std::string_view key, std::string& value) {
    text(key, value, [&](const std::string& read) { value = printable(read, max_shown_bytes); });
}

void Form::refuse(std::string_view name, std::span<const std::string_view> names) {
    throw std::invalid_argument(fmt::format("'{}' is not one of {}", printable(name, max_shown_bytes),
                                            lower_case(fmt::format("{}", fmt::join(names, ", ")))));
}

} // namespace shardmaze
