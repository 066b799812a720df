#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace zeck {
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

[[noreturn]] void refuse_as_too_long(std::string_view name, std::size_t max_bytes) {
  fail<TooLarge>("{} is larger than the limit of {}", name,
                 rough_bytes(static_cast<double>(max_bytes)));
}

}  // namespace

std::string read_stream(std::istream& stream, std::string_view name, std::size_t max_bytes) {
  std::string bytes;
  std::array<char, 1 << 14> buffer{};
  while (stream.read(buffer.data(), buffer.size()).gcount() > 0) {
    bytes.append(buffer.data(), stream.gcount());
    if (bytes.size() > max_bytes) refuse_as_too_long(name, max_bytes);
  }
  if (stream.bad()) fail("cannot read {}: {}", name, last_system_error());
  return bytes;
}

std::string read_file(const std::string& path, std::size_t max_bytes) {
  std::ifstream file(path, std::ios::binary);
  if (!file) fail("cannot read {}: {}", quote(path), last_system_error());
  std::error_code no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, no_size);
  if (!no_size && size > max_bytes) refuse_as_too_long(quote(path), max_bytes);
  return read_stream(file, quote(path), max_bytes);
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
  struct stat old{};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (path_.empty() || (exists && !S_ISREG(old.st_mode))) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
    if (descriptor_ < 0) report_failure();
    return;
  }
  std::error_code unresolved;
  const std::filesystem::path resolved = std::filesystem::canonical(path_, unresolved);
  if (!unresolved) target_ = resolved.string();

  // One fixed name, so that a killed writer's leftovers are reused and do not pile up.
  const std::string temporary = target_ + ".zeck-partial";
  descriptor_ = open(temporary.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
  if (descriptor_ < 0) report_failure();
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor_);
    fail<WriteFailed>("cannot write {}: another process is writing it", quote(path_));
  }
  temporary_ = temporary;
  if (exists) fchmod(descriptor_, old.st_mode & 0777);
}

AtomicFile::~AtomicFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
  close(descriptor_);
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) report_failure();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void AtomicFile::commit() {
  if (temporary_.empty()) return;
  if (ftruncate(descriptor_, lseek(descriptor_, 0, SEEK_CUR)) != 0 || fsync(descriptor_) != 0 ||
      std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    report_failure();
  }
  temporary_.clear();
}

void AtomicFile::report_failure() const {
  fail<WriteFailed>("cannot write {}: {}", quote(path_), last_system_error());
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

void require_writable(const std::string& path) {
  std::error_code unknown;
  // A pipe would take the trial for the end of its input.
  if (!std::filesystem::is_other(path, unknown)) const AtomicFile trial(path);
}

}  // namespace zeck
