const words = (text: string): string[] => text.split(" ");

/** Plain English. */
export const ASCII = words(
  "order parcel invoice monthly refund from the to and for north station coffee ticket rent " +
    "delivery account paid late open market garden street service renewal of a with card travel",
);

/** French, German, Spanish and Polish: mostly ASCII, with accents in and beyond Latin-1. */
export const ACCENTED = words(
  "le de la et un café crème déjà hôtel français élève für und der die Straße München schön " +
    "el en que mañana canción también Łódź część jest nie gare ville Haus Zeit casa tiempo dom",
);

/** Chinese, Japanese and Korean: three bytes a character. */
export const CJK = words(
  "東京 北京 大阪 注文 配送 会议 时间 今天 我们 已经 ありがとう ください です します データ " +
    "サービス 请确认 发票 車站 서울 주문 배송 감사합니다 확인 の を に 的 了 。 、",
);

/** Chat: English with surrogate pairs, flags and joined sequences. */
export const EMOJI = [...ASCII, ...words("😀 🎉 👍🏽 ❤️ 🚀 🇯🇵 👩‍💻 😂")];
