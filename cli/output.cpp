#include "output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cctype>
#include <system_error>
#include <utility>

#include "process.hpp"

namespace nonet::cli {
namespace {

namespace fs = std::filesystem;

// FILE.SUFFIX, or FILE.SUFFIX2 and so on if that is taken.
fs::path unused_name(const fs::path& file, std::string_view suffix) {
  fs::path name = fmt::format("{}.{}", file.string(), suffix);
  for (int number = 2; fs::exists(fs::symlink_status(name)); ++number) {
    name = fmt::format("{}.{}{}", file.string(), suffix, number);
  }
  return name;
}

}  // namespace

std::string ending_of(const std::string& file) {
  std::string ending = fs::path(file).extension().string().erase(0, 1);
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return ending;
}

Output::Output(const std::string& name) : name_(name), descriptor_(STDOUT_FILENO) {
  if (name.empty() || name == "-" || name == "/dev/stdout") {
    name_ = "standard output";
    return;
  }
  struct stat old = {};
  const bool exists = stat(name.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A device or a pipe is written, not replaced.
    descriptor_ = open(name.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && access(name.c_str(), W_OK) != 0) fail();
  file_ = exists ? fs::canonical(name) : fs::path(name);
  const fs::path draft = unused_name(file_.parent_path() / ".nonet", std::to_string(getpid()));
  descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
  if (descriptor_ < 0) fail();
  draft_ = draft;
  if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

Output::~Output() {
  if (descriptor_ >= 0 && descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void Output::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + name_);
}

bool Output::is_terminal() const { return isatty(descriptor_) != 0; }

bool Output::wants_colour() const { return cli::wants_colour(descriptor_); }

bool Output::replaces(const fs::path& file) const {
  std::error_code missing;
  return !draft_.empty() && fs::equivalent(file_, file, missing);
}

void Output::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void Output::rename_draft(const fs::path& name) {
  if (close(std::exchange(descriptor_, -1)) != 0 || rename(draft_.c_str(), name.c_str()) != 0) fail();
  draft_.clear();
}

void Output::commit() {
  if (!draft_.empty()) rename_draft(file_);
}

fs::path Output::back_up() const {
  fs::path name = unused_name(file_, "bak");
  fs::copy_file(file_, name);
  return name;
}

fs::path Output::set_aside() {
  if (draft_.empty() || fs::is_empty(draft_)) return {};
  fs::path name = unused_name(file_, "partial");
  rename_draft(name);
  return name;
}

}  // namespace nonet::cli
