#include "core/io/fbx/arrays.h"

#include "core/io/refusal.h"
#include "core/system/text.h"

#include <zlib.h>

namespace clipweave::io::fbx {
namespace {

std::vector<double> numbersOfFbxText(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,";
    std::vector<double> numbers;
    for (size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const bool isComment = text[at] == ';';
        const size_t end = text.find_first_of(isComment ? "\r\n" : " \t\r\n,;", at);
        if (!isComment) {
            numbers.push_back(decodeFbxWord(text.substr(at, end - at)).number);
        }
        at = text.find_first_not_of(separators, end);
    }
    return numbers;
}

/// Empty if it is damaged, or holds more than `size` bytes.
std::string inflateFbxArray(std::string_view packed, size_t size) {
    std::string bytes(size, '\0');
    auto made = static_cast<uLongf>(size);
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &made,
                                  reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    bytes.resize(status == Z_OK ? made : 0);
    return bytes;
}

} // namespace

FbxArrays::FbxArrays(const ImportSource& source) : source_(source), limit_(mostNumbersFrom(source.bytes.size())) {}

std::vector<double> FbxArrays::unpack(const FbxRecord& record) {
    constexpr size_t leastCost = 4;
    spend(leastCost);
    const FbxValue& array = record.value(0);
    const size_t size = sizeOfFbxType(array.arrayType);
    if (array.arrayType == 'a') {
        std::vector<double> numbers = numbersOfFbxText(array.bytes);
        spend(std::max(numbers.size(), array.bytes.size() / 8));
        return numbers;
    }
    const size_t count = size > 0 ? static_cast<size_t>(array.integer) : record.values.size();
    spend(std::max(count, array.bytes.size() / 8));
    if (size == 0) {
        std::vector<double> numbers(count);
        std::ranges::transform(record.values, numbers.begin(), &FbxValue::number);
        return numbers;
    }
    const std::string inflated = array.isCompressed ? inflateFbxArray(array.bytes, count * size) : std::string();
    const std::string_view bytes = array.isCompressed ? inflated : array.bytes;
    if (bytes.size() != count * size) {
        throw Refusal(badInput("%1, at %2: the array is damaged.", source_.fileName, system::excerpt(record.name)));
    }
    std::vector<double> numbers(count);
    for (size_t index = 0; index < count; ++index) {
        numbers[index] = decodeFbxNumber(array.arrayType, bytes.data() + index * size, array.isBigEndian).number;
    }
    return numbers;
}

void FbxArrays::spend(size_t numbers) {
    if ((spent_ += numbers) > limit_) {
        throw Refusal(badInput("%1: it unpacks to more than the limit of %2 numbers for a file of this size.",
                               source_.fileName, limit_));
    }
}

} // namespace clipweave::io::fbx
