#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace nonet::cli {

/// What follows the last dot of the name, in lower case.
std::string ending_of(const std::string& file);

/// Standard output, or a file that is replaced in one step: results go to a draft beside it until `commit`.
/// Failures throw std::system_error. A draft that is neither committed nor set aside is removed.
class Output {
 public:
  /// An empty name or "-" is standard output.
  explicit Output(const std::string& name);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  bool is_terminal() const;
  bool wants_colour() const;
  /// Whether `commit` would replace this file.
  bool replaces(const std::filesystem::path& file) const;

  /// Writes at once, without a buffer.
  void write(std::string_view bytes);

  void commit();
  /// Keeps a copy of the file that `commit` will replace, and returns its name.
  std::filesystem::path back_up() const;
  /// Leaves the file as it was, and returns the name under which the draft is kept: none if nothing was
  /// drafted.
  std::filesystem::path set_aside();

 private:
  [[noreturn]] void fail() const;
  void rename_draft(const std::filesystem::path& name);

  std::string name_;
  std::filesystem::path file_;
  std::filesystem::path draft_;
  int descriptor_;
};

}  // namespace nonet::cli
