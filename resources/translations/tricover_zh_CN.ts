<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>TriCover</name>
  <message>
   <source>Recommended: {method}. See {path}.</source>
   <translation>推荐方法：{method}。详见 {path}。</translation>
  </message>
  <message>
   <source>Name the target column with --target.</source>
   <translation>请用 --target 指定目标列。</translation>
  </message>
  <message>
   <source>This will take roughly {minutes:,.0f} min. For a first answer sooner, use --sample.</source>
   <translation>大约需要 {minutes:,.0f} 分钟。如想更快得到初步结果，请使用 --sample。</translation>
  </message>
  <message>
   <source>The report's format can be html, pdf or xlsx, not “{name}”.</source>
   <translation>报告格式只能是 html、pdf 或 xlsx，不能是“{name}”。</translation>
  </message>
  <message>
   <source>The project's settings were changed after its last run. These decisions follow that run.</source>
   <translation>项目的设置在上次运行后已更改。这些决策仍以那次运行为准。</translation>
  </message>
  <message>
   <source>about {seconds:,.0f} s left</source>
   <translation>约剩 {seconds:,.0f} 秒</translation>
  </message>
  <message>
   <source>Reading the file</source>
   <translation>正在读取文件</translation>
  </message>
  <message>
   <source>Writing the report</source>
   <translation>正在写入报告</translation>
  </message>
  <message>
   <source>{file} has no results yet. Open it, press Run and save.</source>
   <translation>{file} 还没有结果。请打开它，点击“运行”后保存。</translation>
  </message>
  <message>
   <source>There is not enough memory for this job. Use a sample of the rows.</source>
   <translation>内存不足，无法完成此任务。请抽取部分行。</translation>
  </message>
  <message>
   <source>The typed case</source>
   <translation>手动输入的样本</translation>
  </message>
  <message>
   <source>Read “{cell}” in “{name}” on line {line} as {value:.15g}, going by the training data. If that is wrong, set the decimal mark.</source>
   <translation>已参照训练数据，将第 {line} 行“{name}”中的“{cell}”读作 {value:.15g}。如有误，请设置小数点符号。</translation>
  </message>
  <message>
   <source>In “{name}”, read {cells} as {levels}, since only a full stop differs from the training data.</source>
   <translation>已将“{name}”中的 {cells} 读作 {levels}，因为它们与训练数据只差一个句点。</translation>
  </message>
  <message>
   <source>Reading {file}</source>
   <translation>正在读取 {file}</translation>
  </message>
  <message>
   <source>“{name}” holds no numbers. Keep it as a category, or ignore it.</source>
   <translation>“{name}”中没有数值。请保留为分类型，或将其忽略。</translation>
  </message>
  <message>
   <source>“{name}” holds no dates: it has values such as “{value}”. Write them like 2024-01-31.</source>
   <translation>“{name}”中没有日期，其值形如“{value}”。请写成 2024-01-31 的形式。</translation>
  </message>
  <message>
   <source>The date “{value}” in “{name}” can be read with the day first or the month first. Set day_first for this column to true or false.</source>
   <translation>“{name}”中的日期“{value}”既可按日在前读取，也可按月在前读取。请将此列的 day_first 设为 true 或 false。</translation>
  </message>
  <message>
   <source>{low:g} to {high:g}, mean {mean:g}</source>
   <translation>{low:g} 至 {high:g}，均值 {mean:g}</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>blanks</source>
   <translation>空白</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>Rows: {rows:,}. Columns: {columns:,}.</source>
   <translation>行数：{rows:,}。列数：{columns:,}。</translation>
  </message>
  <message>
   <source>Sheet: “{sheet}”.</source>
   <translation>工作表：“{sheet}”。</translation>
  </message>
  <message>
   <source>Encoding: {encoding}. Separator: {separator}. Decimal mark: “{decimal}”.</source>
   <translation>编码：{encoding}。分隔符：{separator}。小数点符号：“{decimal}”。</translation>
  </message>
  <message>
   <source>Header: line {line}.</source>
   <translation>表头：第 {line} 行。</translation>
  </message>
  <message>
   <source>Header: none.</source>
   <translation>表头：无。</translation>
  </message>
  <message>
   <source>Column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>Missing</source>
   <translation>缺失值</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>The separator cannot be {separator}. Use one character, such as a comma, semicolon, tab or space.</source>
   <translation>分隔符不能是 {separator}。请使用单个字符，如逗号、分号、制表符或空格。</translation>
  </message>
  <message>
   <source>Replaced empty or repeated column names with {names}.</source>
   <translation>已将空白或重复的列名替换为 {names}。</translation>
  </message>
  <message>
   <source>Skipped the columns with no name and no values: {places}.</source>
   <translation>已跳过既无名称也无数据的列：{places}。</translation>
  </message>
  <message>
   <source>Skipped column {place}, which has no name and no values.</source>
   <translation>已跳过第 {place} 列，该列既无名称也无数据。</translation>
  </message>
  <message>
   <source>Read the numbers in “{name}” without their sign “{sign}”.</source>
   <translation>读取“{name}”中的数值时已去掉符号“{sign}”。</translation>
  </message>
  <message>
   <source>“{name}” mixes decimal points and decimal commas, and both are read as decimal marks. Check {cells} on {lines}.</source>
   <translation>“{name}”混用了小数点和小数逗号，两者均按小数点读取。请检查{lines}的 {cells}。</translation>
  </message>
  <message>
   <source>“{name}” has more than the limit of {limit:,} levels for a category, so it is read as text.</source>
   <translation>“{name}”的取值超过分类型 {limit:,} 种的上限，因此按文本读取。</translation>
  </message>
  <message>
   <source>In “{name}”, merged other spellings of the same levels: {cells} on {lines}.</source>
   <translation>已合并“{name}”中同一取值的不同写法：{lines}的 {cells}。</translation>
  </message>
  <message>
   <source>In “{name}”, “{level}” on {lines} differs from “{other}” only by a full stop. They are kept apart; correct the file if they mean the same.</source>
   <translation>在“{name}”中，{lines}的“{level}”与“{other}”只差一个句点。两者未合并；若含义相同，请修改文件。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, so {cells} on {lines} is read as missing.</source>
   <translation>“{name}”是数值列，因此{lines}的 {cells} 按缺失值处理。</translation>
  </message>
  <message>
   <source>“{name}” holds numbers, so {cells} on {lines} are read as missing.</source>
   <translation>“{name}”是数值列，因此{lines}的 {cells} 均按缺失值处理。</translation>
  </message>
  <message>
   <source>“{name}” mixes the signs {signs}. Its numbers are read without them and are not converted.</source>
   <translation>“{name}”混用了符号 {signs}。读取数值时已去掉这些符号，未作换算。</translation>
  </message>
  <message>
   <source>Line {line} of {file} holds no column names. Set another header row, or 0 for none.</source>
   <translation>{file} 的第 {line} 行没有列名。请另设表头行，无表头则设为 0。</translation>
  </message>
  <message>
   <source>{file} is empty: it has no rows. Check that it was saved completely.</source>
   <translation>{file} 是空的，没有任何行。请检查是否已完整保存。</translation>
  </message>
  <message>
   <source>Skipped line 1, which only names the separator.</source>
   <translation>已跳过第 1 行，该行仅用于指明分隔符。</translation>
  </message>
  <message>
   <source>Took line {line} for the header. If it is a row of data, set the header row to 0.</source>
   <translation>已将第 {line} 行作为表头。若它是数据行，请将表头行设为 0。</translation>
  </message>
  <message>
   <source>Found no header, so the columns are named by position. If line {line} names them, set the header row.</source>
   <translation>未找到表头，各列按位置命名。若第 {line} 行是列名，请设置表头行。</translation>
  </message>
  <message>
   <source>Skipped {lines} above the table, starting with “{text}”. To start elsewhere, set the header row.</source>
   <translation>已跳过表格上方以“{text}”开头的{lines}。如需从别处开始，请设置表头行。</translation>
  </message>
  <message>
   <source>{file} starts with thousands of blank lines. Remove them.</source>
   <translation>{file} 开头有数千个空行。请将其删除。</translation>
  </message>
  <message>
   <source>The header has one name too few, so the first column is taken to label the rows.</source>
   <translation>表头少一个列名，因此将第一列视为行标签。</translation>
  </message>
  <message>
   <source>Skipped line {line}, which holds units: “{units}”.</source>
   <translation>已跳过第 {line} 行，该行是单位：“{units}”。</translation>
  </message>
  <message>
   <source>A cell on line {line} of {file} is longer than the limit of {limit:,} characters. Shorten it, or look there for a quotation mark that is never closed.</source>
   <translation>{file} 第 {line} 行有单元格超过 {limit:,} 个字符的上限。请将其缩短，或检查该处是否有未闭合的引号。</translation>
  </message>
  <message>
   <source>{file} has more than the limit of {limit:,} rows. Use a sample of them.</source>
   <translation>{file} 超过 {limit:,} 行的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>{file} has {count:,} columns, and the limit is {limit:,}. Remove some, or check the separator.</source>
   <translation>{file} 有 {count:,} 列，上限为 {limit:,} 列。请删除部分列，或检查分隔符。</translation>
  </message>
  <message>
   <source>{file} has about {count:,} cells, and the limit is {limit:,}. Remove some rows or columns.</source>
   <translation>{file} 约有 {count:,} 个单元格，上限为 {limit:,} 个。请删除部分行或列。</translation>
  </message>
  <message>
   <source>The unpacked size of {file} is over the limit of {limit:,} MB. Use a sample of its rows.</source>
   <translation>{file} 解压后超过 {limit:,} MB 的上限。请抽取部分行。</translation>
  </message>
  <message>
   <source>The loss file {file} holds no table. It needs a header such as “decide,good,bad” and a row for each class, such as “good,0,5”.</source>
   <translation>损失文件 {file} 中没有表格。它需要形如“decide,good,bad”的表头，且每个类别各占一行，如“good,0,5”。</translation>
  </message>
  <message>
   <source>The loss file {file} has no row for {labels}. Give every class a row.</source>
   <translation>损失文件 {file} 缺少 {labels} 对应的行。请为每个类别各写一行。</translation>
  </message>
  <message>
   <source>The loss file {file} has more than the limit of {limit} classes.</source>
   <translation>损失文件 {file} 超过 {limit} 个类别的上限。</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file} must name two or more classes, each once, but it has {labels}. Write it like “decide,good,bad”.</source>
   <translation>损失文件 {file} 的第 {line} 行须列出至少两个互不重复的类别，但实际为 {labels}。请写成“decide,good,bad”的形式。</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file} is for “{label}”, but its columns are {classes}. Start each row with one of those classes, or with “defer”.</source>
   <translation>损失文件 {file} 的第 {line} 行对应“{label}”，但各列为 {classes}。每行须以其中一个类别或“defer”开头。</translation>
  </message>
  <message>
   <source>The loss file {file} has a second row for “{label}” on line {line}. Keep one of them.</source>
   <translation>损失文件 {file} 的第 {line} 行再次出现“{label}”。请只保留一行。</translation>
  </message>
  <message>
   <source>{file} is too large to be a loss file. Check that it is the right one.</source>
   <translation>{file} 过大，不像是损失文件。请检查是否选对了文件。</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file} has more losses than its {count} classes. Remove the extra cell, or put a number with a decimal comma in quotation marks.</source>
   <translation>损失文件 {file} 第 {line} 行的损失个数多于类别数（{count}）。请删除多余的单元格，或给带小数逗号的数值加上引号。</translation>
  </message>
  <message>
   <source>Line {line} of the loss file {file} has no loss for “{label}”. Add a number.</source>
   <translation>损失文件 {file} 的第 {line} 行缺少“{label}”的损失。请补上数值。</translation>
  </message>
  <message>
   <source>“{cell}” on line {line} of the loss file {file} is not a number. Put one under “{label}”.</source>
   <translation>损失文件 {file} 第 {line} 行的“{cell}”不是数值。请在“{label}”下填写数值。</translation>
  </message>
  <message>
   <source>“{cell}” on line {line} of the loss file {file} can be read with a decimal mark or a thousands mark. Write it with no thousands mark, or with four decimals.</source>
   <translation>损失文件 {file} 第 {line} 行“{cell}”中的符号既可能是小数点，也可能是千位分隔符。请去掉千位分隔符，或写出四位小数。</translation>
  </message>
  <message>
   <source>“{cell}” on line {line} of the loss file {file} is beyond 1e15. Use a larger unit.</source>
   <translation>损失文件 {file} 第 {line} 行的“{cell}”超出 1e15。请使用更大的单位。</translation>
  </message>
  <message>
   <source>{file} has a header but no rows of data. Add rows below it.</source>
   <translation>{file} 只有表头，没有数据行。请在表头下添加数据。</translation>
  </message>
  <message>
   <source>The quotation marks between lines {first} and {last} of {file} do not pair up. Double each one that is part of a cell, and put the cell in quotation marks.</source>
   <translation>{file} 第 {first} 行至第 {last} 行之间的引号不成对。请将属于单元格内容的引号写两遍，并用引号括起该单元格。</translation>
  </message>
  <message>
   <source>lines {lines} and {count:,} more</source>
   <translation>第 {lines} 行及另外 {count:,} 行</translation>
  </message>
  <message>
   <source>line {line}</source>
   <translation>第 {line} 行</translation>
  </message>
  <message>
   <source>lines {lines}</source>
   <translation>第 {lines} 行</translation>
  </message>
  <message>
   <source>Read “{cell}” in “{name}” on line {line} as {value:.15g}, and the like in the same way. If that is wrong, set the decimal mark.</source>
   <translation>已将第 {line} 行“{name}”中的“{cell}”读作 {value:.15g}，类似的值同样处理。如有误，请设置小数点符号。</translation>
  </message>
  <message>
   <source>“{cell}” in “{name}” on line {line} of {file} can be read with a decimal mark or a thousands mark, and no other number settles it. Set the decimal mark to a point or a comma.</source>
   <translation>{file} 第 {line} 行“{name}”的值“{cell}”中的符号既可能是小数点，也可能是千位分隔符，且无法由其他数值判断。请将小数点符号设为点或逗号。</translation>
  </message>
  <message>
   <source>Cells were also merged, stripped of signs or read as missing in {names}.</source>
   <translation>{names} 中也有单元格被合并写法、去掉符号或按缺失值处理。</translation>
  </message>
  <message>
   <source>Line {line} of {file} has an extra cell, “{cell}”, after column {columns:,}. Remove it, put quotation marks around a cell that holds the separator, or set the separator or the header row.</source>
   <translation>{file} 第 {line} 行在第 {columns:,} 列之后多出单元格“{cell}”。请将其删除，或给含分隔符的单元格加上引号，或设置分隔符或表头行。</translation>
  </message>
  <message>
   <source>Skipped blank {lines}.</source>
   <translation>已跳过空行：{lines}。</translation>
  </message>
  <message>
   <source>Skipped {lines} as comment, starting with “{text}”.</source>
   <translation>已将以“{text}”开头的{lines}作为注释跳过。</translation>
  </message>
  <message>
   <source>Skipped the repeated header on {lines}.</source>
   <translation>已跳过{lines}的重复表头。</translation>
  </message>
  <message>
   <source>There are too few cells on {lines}, so the last columns count as missing there. Check that no cell was left out further left.</source>
   <translation>{lines}的单元格不足，末尾几列按缺失值处理。请检查左侧是否漏了单元格。</translation>
  </message>
  <message>
   <source>A cell in quotation marks runs on past the end of {lines}.</source>
   <translation>有带引号的单元格延续到了{lines}的行尾之后。</translation>
  </message>
  <message>
   <source>Line {line} of {file} repeats the header with the columns in another order. Give both parts of the file the same order.</source>
   <translation>{file} 第 {line} 行重复了表头，但列的顺序不同。请统一文件前后两部分的列顺序。</translation>
  </message>
  <message>
   <source>A quotation mark on line {line} of {file} is never closed. Close it or remove it.</source>
   <translation>{file} 第 {line} 行有未闭合的引号。请将其补全或删除。</translation>
  </message>
  <message>
   <source>{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV or as .xlsx.</source>
   <translation>{file} 不是已知编码的文本。请设置编码，或另存为 UTF-8 CSV 或 .xlsx。</translation>
  </message>
  <message>
   <source>There is no file {path}. Check its name and folder.</source>
   <translation>文件 {path} 不存在。请检查文件名和所在文件夹。</translation>
  </message>
  <message>
   <source>{file} is damaged or cut short. Copy or pack it again.</source>
   <translation>{file} 已损坏或不完整。请重新复制或压缩。</translation>
  </message>
  <message>
   <source>{path} cannot be read: {reason}. Choose another file.</source>
   <translation>无法读取 {path}：{reason}。请选择其他文件。</translation>
  </message>
  <message>
   <source>{file} does not fit in memory. Use a sample of its rows.</source>
   <translation>内存容纳不下 {file}。请抽取部分行。</translation>
  </message>
  <message>
   <source>There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.</source>
   <translation>没有“{encoding}”这种编码。请尝试 utf-8、utf-16、cp1252 或 gb18030。</translation>
  </message>
  <message>
   <source>{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.</source>
   <translation>{file} 中有一行超过 {limit} MB 的上限。请保存为每行一条记录的表格。</translation>
  </message>
  <message>
   <source>Read the text as {encoding}. If letters look wrong, set the encoding.</source>
   <translation>已按 {encoding} 读取文本。如有乱码，请设置编码。</translation>
  </message>
  <message>
   <source>Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.</source>
   <translation>{file} 的第 {line} 行不是 {encoding} 文本。请设置编码，或将文件另存为 UTF-8。</translation>
  </message>
  <message>
   <source>{file} has no column “{name}”. Its columns are {names}.</source>
   <translation>{file} 中没有“{name}”列。现有的列为 {names}。</translation>
  </message>
  <message>
   <source>Skipped the totals on {lines}.</source>
   <translation>已跳过{lines}的合计。</translation>
  </message>
  <message>
   <source>Line {line} is labelled like a total, but its numbers do not add up, so it is kept as a row. Remove it if it is not a case.</source>
   <translation>第 {line} 行看似合计行，但数值与总和不符，因此仍作为数据行保留。若它不是样本，请将其删除。</translation>
  </message>
  <message>
   <source>{path} is not a file. Choose a CSV or .xlsx file.</source>
   <translation>{path} 不是文件。请选择 CSV 或 .xlsx 文件。</translation>
  </message>
  <message>
   <source>{file} is an old or password-protected workbook. Save it as plain .xlsx or CSV.</source>
   <translation>{file} 是旧版或受密码保护的工作簿。请另存为普通的 .xlsx 或 CSV。</translation>
  </message>
  <message>
   <source>Read the sheet “{name}” out of {names}. Set the sheet for another.</source>
   <translation>已读取 {names} 中的工作表“{name}”。如需读取其他工作表，请另行设置。</translation>
  </message>
  <message>
   <source>{file} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.</source>
   <translation>{file} 已损坏，或不是 .xlsx 工作簿。请重新保存为 .xlsx 或 CSV。</translation>
  </message>
  <message>
   <source>{file} has no sheet “{name}”. Choose from {names}.</source>
   <translation>{file} 中没有工作表“{name}”。请从 {names} 中选择。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” is negative.</source>
   <translation>“{a}”到“{b}”的距离为负数。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to itself must be 0.</source>
   <translation>“{a}”到自身的距离必须为 0。</translation>
  </message>
  <message>
   <source>The distance from “{a}” to “{b}” differs from the way back.</source>
   <translation>“{a}”到“{b}”的距离与反向距离不同。</translation>
  </message>
  <message>
   <source>It needs its levels in order: list them under “levels”.</source>
   <translation>它需要取值的顺序：请在“levels”下依次列出。</translation>
  </message>
  <message>
   <source>It has {count:,} levels; the limit is {most}.</source>
   <translation>它有 {count:,} 种取值，上限为 {most} 种。</translation>
  </message>
  <message>
   <source>It needs {count} rows of {count} distances, one for each level.</source>
   <translation>它需要 {count} 行、每行 {count} 个距离，与各取值一一对应。</translation>
  </message>
  <message>
   <source>“{a}” to “{b}” is {direct:g}, but by way of “{via}” it is only {detour:g}, which breaks the triangle inequality.</source>
   <translation>“{a}”到“{b}”的距离为 {direct:g}，但经由“{via}”仅为 {detour:g}，违反了三角不等式。</translation>
  </message>
  <message>
   <source>It lists a level twice.</source>
   <translation>它重复列出了某个取值。</translation>
  </message>
  <message>
   <source>It lists none of the levels in the data, which are {names}.</source>
   <translation>它未列出数据中的任何取值，数据中的取值为 {names}。</translation>
  </message>
  <message>
   <source>The table of “{name}” cannot be used. {why}</source>
   <translation>“{name}”的距离表无法使用。{why}</translation>
  </message>
  <message>
   <source>Credit applicants (generated)</source>
   <translation>信贷申请人（生成数据）</translation>
  </message>
  <message>
   <source>Accepting a bad applicant costs 5, refusing a good one 1. See in Summary which method loses least.</source>
   <translation>接受不良申请人的代价为 5，拒绝优质申请人为 1。在“摘要”中查看哪种方法损失最小。</translation>
  </message>
  <message>
   <source>Two moons (generated)</source>
   <translation>双月形（生成数据）</translation>
  </message>
  <message>
   <source>With two attributes the Map is exact. See the covers, and the boundary region between them.</source>
   <translation>只有两个属性时，“分布图”是精确的。可查看各个覆盖及其间的边界域。</translation>
  </message>
  <message>
   <source>Seasons (generated)</source>
   <translation>季节（生成数据）</translation>
  </message>
  <message>
   <source>Autumn is nearer to spring than to winter. Set the season's table to equal, and knn loses more.</source>
   <translation>秋季离春季比离冬季更近。将季节的距离表设为“等距”，knn 的损失就会增大。</translation>
  </message>
  <message>
   <source>Shoe size and health (generated)</source>
   <translation>鞋码与健康（生成数据）</translation>
  </message>
  <message>
   <source>Shoe size says nothing about health, yet it blurs every distance. Ignore it, and knn loses less.</source>
   <translation>鞋码与健康无关，却干扰了所有距离。将其忽略，knn 的损失就会减小。</translation>
  </message>
  <message>
   <source>Breast cancer screening (Wisconsin data)</source>
   <translation>乳腺癌筛查（威斯康星数据）</translation>
  </message>
  <message>
   <source>A missed cancer costs 20, a second opinion 1. See in Cases which ones are deferred.</source>
   <translation>漏诊癌症的代价为 20，复诊为 1。在“样本”中查看哪些样本被延迟决策。</translation>
  </message>
  <message>
   <source>Bike rentals (generated)</source>
   <translation>自行车租赁（生成数据）</translation>
  </message>
  <message>
   <source>A regression in which hour 23 lies next to hour 0. See in Cost curves how the error changes with K.</source>
   <translation>一个 23 点与 0 点相邻的回归问题。在“代价曲线”中查看误差如何随 K 变化。</translation>
  </message>
  <message>
   <source>Removed rows</source>
   <translation>移除的行</translation>
  </message>
  <message>
   <source>Kept rows</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>{path} is a folder. Give the name of a file.</source>
   <translation>{path} 是文件夹。请指定文件名。</translation>
  </message>
  <message>
   <source>{path} is an input, so it will not be overwritten. Choose another name.</source>
   <translation>{path} 是输入文件，不会被覆盖。请换一个名称。</translation>
  </message>
  <message>
   <source>{path} is a file. Give the name of a folder.</source>
   <translation>{path} 是文件。请指定文件夹名。</translation>
  </message>
  <message>
   <source>{path} could not be written: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.</source>
   <translation>{file} 由较新的 TriCover 保存（格式版本 {version}）。请更新 TriCover 后再打开。</translation>
  </message>
  <message>
   <source>{file} cannot be read: {reason}.</source>
   <translation>无法读取 {file}：{reason}。</translation>
  </message>
  <message>
   <source>{file} is damaged, or is not a TriCover project.</source>
   <translation>{file} 已损坏，或不是 TriCover 项目。</translation>
  </message>
  <message>
   <source>The saving is per case, against “constant”. It is clear if its 95% interval, from low to high, lies above 0. The fold spread is the standard deviation of the folds' losses.</source>
   <translation>节省量按每个样本计，以“constant”为基准。若其 95% 区间（下限至上限）整体高于 0，则节省显著。折间波动是各折损失的标准差。</translation>
  </message>
  <message>
   <source>The costliest mistakes of {method}: {shown} of {count:,}. Rows are counted from 1, without the header.</source>
   <translation>{method} 代价最高的错误：共 {count:,} 个，列出 {shown} 个。行号从 1 起算，不含表头。</translation>
  </message>
  <message>
   <source>Decision study of {file}</source>
   <translation>{file} 的决策研究</translation>
  </message>
  <message>
   <source>Target: “{target}”. Rows: {rows:,}. Attributes: {count:,}.</source>
   <translation>目标：“{target}”。行数：{rows:,}。属性数：{count:,}。</translation>
  </message>
  <message>
   <source>Data file: {file}</source>
   <translation>数据文件：{file}</translation>
  </message>
  <message>
   <source>SHA-256 of the file: {checksum}</source>
   <translation>文件的 SHA-256：{checksum}</translation>
  </message>
  <message>
   <source>Seed: {seed}</source>
   <translation>随机种子：{seed}</translation>
  </message>
  <message>
   <source>TriCover version: {version}</source>
   <translation>TriCover 版本：{version}</translation>
  </message>
  <message>
   <source>Recommendation</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Methods compared</source>
   <translation>方法比较</translation>
  </message>
  <message>
   <source>Runs compared</source>
   <translation>运行比较</translation>
  </message>
  <message>
   <source>Plots</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>The costliest mistakes</source>
   <translation>代价最高的错误</translation>
  </message>
  <message>
   <source>Notices</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>How to repeat this study</source>
   <translation>如何复现本研究</translation>
  </message>
  <message>
   <source>See also the notices on the data ({count}).</source>
   <translation>另请参阅有关数据的提示（{count} 条）。</translation>
  </message>
  <message>
   <source>These are the largest losses. The settings at the end list them all.</source>
   <translation>这里只列出最大的几项损失，全部损失见文末的设置。</translation>
  </message>
  <message>
   <source>The boundary loss is the total on the cases that the covers alone do not settle.</source>
   <translation>边界域损失是仅凭覆盖无法判定的样本的总损失。</translation>
  </message>
  <message>
   <source>What each method does</source>
   <translation>各方法简介</translation>
  </message>
  <message>
   <source>Truth</source>
   <translation>真实值</translation>
  </message>
  <message>
   <source>Decision</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Cases</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>Total loss</source>
   <translation>总损失</translation>
  </message>
  <message>
   <source>Save these settings as settings.toml. Whatever they leave out is at its default.</source>
   <translation>将以下设置保存为 settings.toml。未列出的项均取默认值。</translation>
  </message>
  <message>
   <source>Then run:</source>
   <translation>然后运行：</translation>
  </message>
  <message>
   <source>The target is a number, so a prediction's loss is its squared error.</source>
   <translation>目标是数值，因此预测的损失为其平方误差。</translation>
  </message>
  <message>
   <source>Every mistake costs 1, and a right decision costs nothing.</source>
   <translation>每个错误的代价均为 1，正确决策没有代价。</translation>
  </message>
  <message>
   <source>Every other outcome costs nothing.</source>
   <translation>其余情况均没有代价。</translation>
  </message>
  <message>
   <source>The rest of this report uses settings that were changed after these runs.</source>
   <translation>本报告其余部分所用的设置在这些运行之后已更改。</translation>
  </message>
  <message>
   <source>{method} made no mistake on the held-out cases.</source>
   <translation>{method} 在留出样本上没有出错。</translation>
  </message>
  <message>
   <source>The costliest kinds of mistake</source>
   <translation>代价最高的错误类型</translation>
  </message>
  <message>
   <source>en</source>
   <translation>zh-CN</translation>
  </message>
  <message>
   <source>The decisions have more rows than Excel can hold. They are in decisions.csv.</source>
   <translation>决策的行数超出 Excel 的容量，已保存在 decisions.csv 中。</translation>
  </message>
  <message>
   <source>{file} is too large to be a settings file.</source>
   <translation>{file} 过大，不像是设置文件。</translation>
  </message>
  <message>
   <source>The settings file {file} cannot be read: {reason}.</source>
   <translation>无法读取设置文件 {file}：{reason}。</translation>
  </message>
  <message>
   <source>The table is too large for Excel. Export it as CSV.</source>
   <translation>表格过大，Excel 无法容纳。请导出为 CSV。</translation>
  </message>
  <message>
   <source>The losses are for the classes {given}, but the target's classes are {found}.</source>
   <translation>损失对应的类别为 {given}，但目标的类别为 {found}。</translation>
  </message>
  <message>
   <source>The losses need one row and one column for each of {count} classes.</source>
   <translation>损失表须为 {count} 个类别各设一行一列。</translation>
  </message>
  <message>
   <source>A class is named “defer”, so it could not be told from deferring. Rename that class.</source>
   <translation>有一个类别名为“defer”，无法与延迟决策区分。请重命名该类别。</translation>
  </message>
  <message>
   <source>Your distance</source>
   <translation>您设定的距离</translation>
  </message>
  <message>
   <source>Relevant attributes</source>
   <translation>相关属性</translation>
  </message>
  <message>
   <source>Learned effects</source>
   <translation>学得的效应</translation>
  </message>
  <message>
   <source>The setting “{name}” cannot be {value}: {reason}.</source>
   <translation>设置“{name}”不能为 {value}：{reason}。</translation>
  </message>
  <message>
   <source>The cluster runs TriCover {theirs}, but this is {ours}.</source>
   <translation>集群运行的是 TriCover {theirs}，而本机为 {ours}。</translation>
  </message>
  <message>
   <source>Running on the cluster</source>
   <translation>正在集群上运行</translation>
  </message>
  <message>
   <source>Waiting for the cluster to have a worker</source>
   <translation>正在等待集群的工作节点</translation>
  </message>
  <message>
   <source>--cluster needs Dask. Install TriCover with its “cluster” extra.</source>
   <translation>--cluster 需要 Dask。请在安装 TriCover 时加上“cluster”可选依赖。</translation>
  </message>
  <message>
   <source>The cluster at {address} failed: {reason}</source>
   <translation>位于 {address} 的集群出错：{reason}</translation>
  </message>
  <message>
   <source>Compiling the engine for this computer (first run only)</source>
   <translation>正在为本机编译引擎（仅首次运行）</translation>
  </message>
  <message>
   <source>The target “{name}” is empty in every row.</source>
   <translation>目标“{name}”在所有行中均为空。</translation>
  </message>
  <message>
   <source>Preparing the data</source>
   <translation>正在准备数据</translation>
  </message>
  <message>
   <source>Folds can follow only one of a fold column, a group column and a time column.</source>
   <translation>分折只能依据折列、分组列和时间列中的一种。</translation>
  </message>
  <message>
   <source>“{name}” is the target, so it cannot also make the folds.</source>
   <translation>“{name}”是目标，不能同时用于分折。</translation>
  </message>
  <message>
   <source>There are fewer labelled rows ({rows}) than folds ({folds}). Use fewer folds, or more rows.</source>
   <translation>有标签的行数（{rows}）少于折数（{folds}）。请减少折数或增加行数。</translation>
  </message>
  <message>
   <source>“{name}” makes the folds, but it has no usable value in row {row:,}.</source>
   <translation>“{name}”用于分折，但它在第 {row:,} 行没有可用的值。</translation>
  </message>
  <message>
   <source>The fold column “{name}” needs from 2 to {most:,} different values, but it has {count:,}.</source>
   <translation>折列“{name}”须有 2 至 {most:,} 种不同的值，但实际有 {count:,} 种。</translation>
  </message>
  <message>
   <source>“{name}” has fewer groups ({groups}) than folds ({folds}). Use fewer folds.</source>
   <translation>“{name}”的组数（{groups}）少于折数（{folds}）。请减少折数。</translation>
  </message>
  <message>
   <source>“{name}” has too few different times to make folds from.</source>
   <translation>“{name}”中不同的时间太少，无法分折。</translation>
  </message>
  <message>
   <source>Left out of the distance, as identifiers, names or dates: {names}.</source>
   <translation>以下列是标识符、名称或日期，不参与距离计算：{names}。</translation>
  </message>
  <message>
   <source>The same in every row, and so of no help: {names}.</source>
   <translation>以下列在各行中都相同，因而不起作用：{names}。</translation>
  </message>
  <message>
   <source>The target “{name}” has the same value in every row.</source>
   <translation>目标“{name}”在所有行中的值都相同。</translation>
  </message>
  <message>
   <source>The target “{name}” has values beyond the limit of 1e60.</source>
   <translation>目标“{name}”有超出 1e60 上限的值。</translation>
  </message>
  <message>
   <source>Rows with no label, left out of training and testing: {count:,}.</source>
   <translation>没有标签、不参与训练和测试的行数：{count:,}。</translation>
  </message>
  <message>
   <source>The study uses a stratified sample of {count:,} of the {total:,} rows.</source>
   <translation>本研究从 {total:,} 行中分层抽取了 {count:,} 行。</translation>
  </message>
  <message>
   <source>With only {count} rows, every figure is rough.</source>
   <translation>只有 {count} 行，各项数字仅供粗略参考。</translation>
  </message>
  <message>
   <source>Classes with fewer rows than there are folds, whose figures are rough: {names}.</source>
   <translation>以下类别的行数少于折数，其数字仅供粗略参考：{names}。</translation>
  </message>
  <message>
   <source>A class is named “BND”, which is also how exported files name the boundary region.</source>
   <translation>有一个类别名为“BND”，与导出文件中边界域的名称相同。</translation>
  </message>
  <message>
   <source>These folds are fixed by a column, so the study was run once, not repeated.</source>
   <translation>各折由某一列固定，因此研究只运行了一次，未作重复。</translation>
  </message>
  <message>
   <source>Each fold is decided from earlier rows only, so the first fold has no decisions.</source>
   <translation>每一折仅依据更早的行来判定，因此第一折没有决策。</translation>
  </message>
  <message>
   <source>Rows that repeat another row's attributes: {count:,}. If they are the same cases, random folds flatter every method; group folds do not.</source>
   <translation>属性与其他行重复的行数：{count:,}。若它们是同一样本，随机分折会高估所有方法，按组分折则不会。</translation>
  </message>
  <message>
   <source>The data are few or unbalanced, so removing Tomek links may take rows that a small class needs.</source>
   <translation>数据较少或不平衡，移除托梅克连接可能会删去小类别所需的行。</translation>
  </message>
  <message>
   <source>Rows that the consistent subset gets wrong, since an identical row has another label: {count:,}.</source>
   <translation>因存在属性相同而标签不同的行，被一致子集判错的行数：{count:,}。</translation>
  </message>
  <message>
   <source>The table of “{name}” does not list {levels}. They lie at the largest distance from all others.</source>
   <translation>“{name}”的距离表未列出 {levels}。它们与其他所有取值的距离按最大值计。</translation>
  </message>
  <message>
   <source>“{name}” alone gives the target away. If it is not known when the decision is made, ignore it.</source>
   <translation>仅凭“{name}”就能得知目标。若决策时无法获知该列，请将其忽略。</translation>
  </message>
  <message>
   <source>{count:,} rows have an identical row with another label, so no method gets all right.</source>
   <translation>有 {count:,} 行存在属性相同而标签不同的行，因此没有方法能全部判对。</translation>
  </message>
  <message>
   <source>The study did not run “{method}”. It ran {names}.</source>
   <translation>本研究未运行“{method}”，运行的是 {names}。</translation>
  </message>
  <message>
   <source>Losses apply to classes, but the target is read as a number. Remove one or the other.</source>
   <translation>损失只适用于类别，但目标按数值读取。请去掉其中一项设置。</translation>
  </message>
  <message>
   <source>Cleaning applies to classes, but the target is read as a number. Turn cleaning off.</source>
   <translation>清洗只适用于类别，但目标按数值读取。请关闭清洗。</translation>
  </message>
  <message>
   <source>{method} decides classes, but the target is read as a number.</source>
   <translation>{method} 用于判定类别，但目标按数值读取。</translation>
  </message>
  <message>
   <source>{method} needs a defer row in the losses.</source>
   <translation>{method} 要求损失表中有延迟决策（defer）行。</translation>
  </message>
  <message>
   <source>Fitting model {number} of {count}</source>
   <translation>正在拟合第 {number} 个模型，共 {count} 个</translation>
  </message>
  <message>
   <source>Choose the target: the column that holds the true class or value.</source>
   <translation>请选择目标，即存放真实类别或真实值的列。</translation>
  </message>
  <message>
   <source>The target “{name}” has {count:,} classes; the limit is {most}. Choose another target, or read a numeric one as a number (regress).</source>
   <translation>目标“{name}”有 {count:,} 个类别，上限为 {most} 个。请另选目标，或将数值型目标按数值读取（regress）。</translation>
  </message>
  <message>
   <source>The target “{name}” has a single class, {only}. A decision needs two.</source>
   <translation>目标“{name}”只有一个类别 {only}。决策至少需要两个类别。</translation>
  </message>
  <message>
   <source>No attribute is left to measure distances with. Make at least one column an attribute.</source>
   <translation>没有可用于计算距离的属性。请至少将一列设为属性。</translation>
  </message>
  <message>
   <source>It lies far from every training row.</source>
   <translation>它远离所有训练行。</translation>
  </message>
  <message>
   <source>{file} lacks columns that the model needs: {names}.</source>
   <translation>{file} 缺少模型所需的列：{names}。</translation>
  </message>
  <message>
   <source>Deciding the cases</source>
   <translation>正在判定样本</translation>
  </message>
  <message>
   <source>Its true class is not one of the study's, so it counts in no loss.</source>
   <translation>它的真实类别不在本研究的类别之中，因此不计入损失。</translation>
  </message>
  <message>
   <source>“{name}” could not be read, so it counts as missing.</source>
   <translation>无法读取“{name}”，按缺失值处理。</translation>
  </message>
  <message>
   <source>“{name}” has a level that training never saw.</source>
   <translation>“{name}”含有训练时未出现过的取值。</translation>
  </message>
  <message>
   <source>{names} and {count:,} more</source>
   <translation>{names} 及另外 {count:,} 项</translation>
  </message>
  <message>
   <source>Cases decided by {method}: {count:,}.</source>
   <translation>{method} 判定的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>Deferred to a person: {count:,}.</source>
   <translation>延迟决策、交由人工的样本数：{count:,}。</translation>
  </message>
  <message>
   <source>Rows with a notice: {count:,}.</source>
   <translation>带提示的行数：{count:,}。</translation>
  </message>
  <message>
   <source>The file has the truth, so the real loss is known: {loss:,.10g} in all, {each:.4g} per case.</source>
   <translation>文件含有真实值，因此可得实际损失：共 {loss:,.10g}，平均每个样本 {each:.4g}。</translation>
  </message>
  <message>
   <source>The file has the truth: MAE {mae:.4g}, RMSE {rmse:.4g}, R² {r2:.3f}.</source>
   <translation>文件含有真实值：MAE {mae:.4g}，RMSE {rmse:.4g}，R² {r2:.3f}。</translation>
  </message>
  <message>
   <source>The probability that the method gave this class.</source>
   <translation>该方法给出的此类别的概率。</translation>
  </message>
  <message>
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Prediction</source>
   <translation>预测值</translation>
  </message>
  <message>
   <source>Error</source>
   <translation>误差</translation>
  </message>
  <message>
   <source>p(truth)</source>
   <translation>p(真实类别)</translation>
  </message>
  <message>
   <source>Region</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>Fold</source>
   <translation>折</translation>
  </message>
  <message>
   <source>{setting} changed from {old} to {new}.</source>
   <translation>{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>Task</source>
   <translation>任务</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Radius rule</source>
   <translation>半径规则</translation>
  </message>
  <message>
   <source>Review budget</source>
   <translation>复核预算</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Folds</source>
   <translation>折数</translation>
  </message>
  <message>
   <source>Repeats</source>
   <translation>重复次数</translation>
  </message>
  <message>
   <source>Fold column</source>
   <translation>折列</translation>
  </message>
  <message>
   <source>Group column</source>
   <translation>分组列</translation>
  </message>
  <message>
   <source>Time column</source>
   <translation>时间列</translation>
  </message>
  <message>
   <source>Stratified sample</source>
   <translation>分层抽样</translation>
  </message>
  <message>
   <source>Tomek links</source>
   <translation>托梅克连接</translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>轮数</translation>
  </message>
  <message>
   <source>Consistent subset</source>
   <translation>一致子集</translation>
  </message>
  <message>
   <source>Role</source>
   <translation>角色</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Category table</source>
   <translation>取值距离表</translation>
  </message>
  <message>
   <source>Weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>Date parts</source>
   <translation>日期成分</translation>
  </message>
  <message>
   <source>Day first</source>
   <translation>日在前</translation>
  </message>
  <message>
   <source>The file was read differently.</source>
   <translation>文件的读取方式已改变。</translation>
  </message>
  <message>
   <source>all</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>The losses changed.</source>
   <translation>损失已更改。</translation>
  </message>
  <message>
   <source>{setting} of {names} changed from {old} to {new}.</source>
   <translation>{names} 的{setting}由 {old} 改为 {new}。</translation>
  </message>
  <message>
   <source>The category table of {names} was edited.</source>
   <translation>已编辑 {names} 的取值距离表。</translation>
  </message>
  <message>
   <source>The cost of deferring changed.</source>
   <translation>延迟决策的代价已更改。</translation>
  </message>
  <message>
   <source>Deferring was allowed.</source>
   <translation>已允许延迟决策。</translation>
  </message>
  <message>
   <source>Deferring was turned off.</source>
   <translation>已关闭延迟决策。</translation>
  </message>
  <message>
   <source>Wrong when held out, under {method}</source>
   <translation>留出时被 {method} 判错</translation>
  </message>
  <message>
   <source>Row {row:,}</source>
   <translation>第 {row:,} 行</translation>
  </message>
  <message>
   <source>Truth: {name}</source>
   <translation>真实值：{name}</translation>
  </message>
  <message>
   <source>Region: {name}</source>
   <translation>区域：{name}</translation>
  </message>
  <message>
   <source>Of {rows:,} rows, cleaning keeps {kept:,}. In Tomek links: {linked:,}. Not needed: {spare:,}.</source>
   <translation>共 {rows:,} 行，清洗后保留 {kept:,} 行。属于托梅克连接：{linked:,} 行。冗余：{spare:,} 行。</translation>
  </message>
  <message>
   <source>Only the coloured rows decide new cases.</source>
   <translation>只有着色的行参与判定新样本。</translation>
  </message>
  <message>
   <source>A link joins two rows of different classes that are each other's nearest neighbour.</source>
   <translation>一条连接的两端是类别不同且互为最近邻的两行。</translation>
  </message>
  <message>
   <source>{title} (approximate projection)</source>
   <translation>{title}（近似投影）</translation>
  </message>
  <message>
   <source>Loss before and after cleaning</source>
   <translation>清洗前后的损失</translation>
  </message>
  <message>
   <source>Shorter is better. Only training rows are cleaned, so both are judged on the same held-out cases.</source>
   <translation>越短越好。只清洗训练行，因此两者用相同的留出样本评估。</translation>
  </message>
  <message>
   <source>Tomek round {number}</source>
   <translation>托梅克连接第 {number} 轮</translation>
  </message>
  <message>
   <source>The rows kept</source>
   <translation>保留的行</translation>
  </message>
  <message>
   <source>Removed</source>
   <translation>已移除</translation>
  </message>
  <message>
   <source>Tomek links: {count:,}</source>
   <translation>托梅克连接：{count:,}</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>清洗前</translation>
  </message>
  <message>
   <source>After</source>
   <translation>清洗后</translation>
  </message>
  <message>
   <source>{title}: boundary cases</source>
   <translation>{title}：边界域样本</translation>
  </message>
  <message>
   <source>{title}: all cases</source>
   <translation>{title}：全部样本</translation>
  </message>
  <message>
   <source>The methods compared</source>
   <translation>各方法比较</translation>
  </message>
  <message>
   <source>Shorter is better. Each thin line runs from the best fold to the worst.</source>
   <translation>越短越好。每条细线从最好的一折延伸到最差的一折。</translation>
  </message>
  <message>
   <source>K (automatic, {method})</source>
   <translation>K（自动，{method}）</translation>
  </message>
  <message>
   <source>Lower is better. A small K follows the noise, and a large one blurs the pattern.</source>
   <translation>越低越好。K 太小易受噪声影响，太大则会模糊规律。</translation>
  </message>
  <message>
   <source>Lower is better. A level line is a rule that does not use K.</source>
   <translation>越低越好。水平线表示不使用 K 的规则。</translation>
  </message>
  <message>
   <source>High-cost errors by rule</source>
   <translation>各规则的高代价误分类数</translation>
  </message>
  <message>
   <source>Error rate by rule</source>
   <translation>各规则的错误率</translation>
  </message>
  <message>
   <source>How often each rule made the dearest mistake. Shorter is better.</source>
   <translation>各规则犯代价最高的错误的次数。越短越好。</translation>
  </message>
  <message>
   <source>The share of wrong decisions, whatever they cost. Shorter is better.</source>
   <translation>错误决策所占的比例，不论代价高低。越短越好。</translation>
  </message>
  <message>
   <source>Cost ratio</source>
   <translation>代价比</translation>
  </message>
  <message>
   <source>High-cost errors against the cost ratio</source>
   <translation>高代价误分类数随代价比的变化</translation>
  </message>
  <message>
   <source>Error rate against the cost ratio</source>
   <translation>错误率随代价比的变化</translation>
  </message>
  <message>
   <source>As the dearest mistake gets dearer, the rules that weigh costs make it less often.</source>
   <translation>最严重错误的代价越高，代价敏感的规则就越少犯这种错误。</translation>
  </message>
  <message>
   <source>They pay for that with more of the cheap mistakes. A level line is a rule that ignores costs.</source>
   <translation>相应地，它们会犯更多低代价的错误。水平线表示不考虑代价的规则。</translation>
  </message>
  <message>
   <source>Cost of the dearest mistake ÷ cost of the cheapest</source>
   <translation>最高错误代价 ÷ 最低错误代价</translation>
  </message>
  <message>
   <source>Error against K</source>
   <translation>误差随 K 的变化</translation>
  </message>
  <message>
   <source>Root mean squared error</source>
   <translation>均方根误差</translation>
  </message>
  <message>
   <source>High-cost errors</source>
   <translation>高代价误分类数</translation>
  </message>
  <message>
   <source>Error rate</source>
   <translation>错误率</translation>
  </message>
  <message>
   <source>The best K is picked in hindsight, which flatters it.</source>
   <translation>最佳 K 是事后选出的，结果偏于乐观。</translation>
  </message>
  <message>
   <source>Recommended</source>
   <translation>推荐</translation>
  </message>
  <message>
   <source>Loss per case</source>
   <translation>每样本损失</translation>
  </message>
  <message>
   <source>Loss against K</source>
   <translation>损失随 K 的变化</translation>
  </message>
  <message>
   <source>{title}: held-out cases of fold {name}</source>
   <translation>{title}：第 {name} 折的留出样本</translation>
  </message>
  <message>
   <source>Slice through row {row:,}</source>
   <translation>过第 {row:,} 行的切片</translation>
  </message>
  <message>
   <source>The other attributes stay as in this row. The shading is true for it, and unshaded means no cover. The faint cases lie outside the slice.</source>
   <translation>其他属性固定为此行的值。着色对此行是准确的，未着色表示没有覆盖。淡色样本位于切片之外。</translation>
  </message>
  <message>
   <source>Covered by several classes</source>
   <translation>被多个类别覆盖</translation>
  </message>
  <message>
   <source>Projection (approximate)</source>
   <translation>投影（近似）</translation>
  </message>
  <message>
   <source>A flat shadow of all attributes: cases that look close may be far apart, so no regions are drawn.</source>
   <translation>这是所有属性在平面上的投影：看似相近的样本可能相距很远，因此不绘制区域。</translation>
  </message>
  <message>
   <source>Margin to the other classes' covers</source>
   <translation>到其他类别覆盖的间隔</translation>
  </message>
  <message>
   <source>Margins</source>
   <translation>间隔</translation>
  </message>
  <message>
   <source>A margin is how far a case lies outside the nearest cover; below 0 it is inside. This view is exact.</source>
   <translation>间隔是样本在最近的覆盖之外多远；小于 0 表示在覆盖之内。此视图是精确的。</translation>
  </message>
  <message>
   <source>{title}: held-out cases of all folds</source>
   <translation>{title}：所有折的留出样本</translation>
  </message>
  <message>
   <source>{title}: model of all rows</source>
   <translation>{title}：基于全部行的模型</translation>
  </message>
  <message>
   <source>Choose two different attributes that vary in these training rows.</source>
   <translation>请选择两个在这些训练行中取值有变化的不同属性。</translation>
  </message>
  <message>
   <source>Exact map</source>
   <translation>精确分布图</translation>
  </message>
  <message>
   <source>Each dot is a case, at its own values.</source>
   <translation>每个点是一个样本，位置即其取值。</translation>
  </message>
  <message>
   <source>A tinted area is one class's region. Unshaded and grey areas are the boundary region.</source>
   <translation>着色区域是某一类别的区域。未着色和灰色区域是边界域。</translation>
  </message>
  <message>
   <source>No attribute varies, so there is nothing to map.</source>
   <translation>所有属性的取值都没有变化，无法绘制分布图。</translation>
  </message>
  <message>
   <source>Margin to the covers of “{name}”</source>
   <translation>到“{name}”覆盖的间隔</translation>
  </message>
  <message>
   <source>Other classes</source>
   <translation>其他类别</translation>
  </message>
  <message>
   <source>Boundary: in both</source>
   <translation>边界域：同属两方覆盖</translation>
  </message>
  <message>
   <source>Boundary: in no cover</source>
   <translation>边界域：不属于任何覆盖</translation>
  </message>
  <message>
   <source>Cover</source>
   <translation>覆盖</translation>
  </message>
  <message>
   <source>Component {number} ({share:.0%} of the spread)</source>
   <translation>成分 {number}（占总变异的 {share:.0%}）</translation>
  </message>
  <message>
   <source>{name} (spaced by rank)</source>
   <translation>{name}（按秩排布）</translation>
  </message>
  <message>
   <source>Loss against the share deferred</source>
   <translation>损失随延迟决策比例的变化</translation>
  </message>
  <message>
   <source>The most doubtful cases are deferred first. Where a line falls, more review lowers the loss.</source>
   <translation>最没把握的样本最先被延迟决策。曲线下降处，增加复核可降低损失。</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>Near the diagonal, the probabilities can be taken at their word.</source>
   <translation>越靠近对角线，概率越可信。</translation>
  </message>
  <message>
   <source>{method} (area {area:.3f})</source>
   <translation>{method}（面积 {area:.3f}）</translation>
  </message>
  <message>
   <source>ROC curve</source>
   <translation>ROC 曲线</translation>
  </message>
  <message>
   <source>Nearer the top left is better. The rings mark the trade-off that your losses imply.</source>
   <translation>越靠近左上角越好。圆环标出您设定的损失所对应的权衡点。</translation>
  </message>
  <message>
   <source>Predicted against true: {method}</source>
   <translation>预测值与真实值对比：{method}</translation>
  </message>
  <message>
   <source>Each dot is a held-out case. The nearer the diagonal, the better its prediction.</source>
   <translation>每个点是一个留出样本。越靠近对角线，预测越准。</translation>
  </message>
  <message>
   <source>Share deferred</source>
   <translation>延迟决策比例</translation>
  </message>
  <message>
   <source>Probability given to “{name}”</source>
   <translation>给出的“{name}”概率</translation>
  </message>
  <message>
   <source>Share that was “{name}”</source>
   <translation>实际为“{name}”的比例</translation>
  </message>
  <message>
   <source>Guessing</source>
   <translation>随机猜测</translation>
  </message>
  <message>
   <source>Others decided as “{name}”</source>
   <translation>其他样本被判为“{name}”的比例</translation>
  </message>
  <message>
   <source>“{name}” cases caught</source>
   <translation>“{name}”样本的检出率</translation>
  </message>
  <message>
   <source>True {name}</source>
   <translation>{name} 的真实值</translation>
  </message>
  <message>
   <source>Predicted {name}</source>
   <translation>{name} 的预测值</translation>
  </message>
  <message>
   <source>With your settings</source>
   <translation>按您的设置</translation>
  </message>
  <message>
   <source>Perfect</source>
   <translation>理想情况</translation>
  </message>
  <message>
   <source>The same answer for every case. It is the baseline to beat.</source>
   <translation>对所有样本给出同一答案，是有待超越的基线。</translation>
  </message>
  <message>
   <source>The majority of the K nearest rows, or their mean. It ignores the losses.</source>
   <translation>取 K 近邻中的多数类别或其均值，不考虑损失。</translation>
  </message>
  <message>
   <source>Like knn, but nearer rows count more.</source>
   <translation>与 knn 类似，但越近的行权重越大。</translation>
  </message>
  <message>
   <source>The action with the least expected loss, by the votes of the K nearest rows.</source>
   <translation>根据 K 近邻的投票，选择期望损失最小的行动。</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover with the nearest centre.</source>
   <translation>由覆盖判定。边界域样本按距中心最近原则归入覆盖。</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover with the nearest surface.</source>
   <translation>由覆盖判定。边界域样本按距边界最近原则归入覆盖。</translation>
  </message>
  <message>
   <source>Covers decide. A boundary case goes to the cover that pulls hardest: large and near.</source>
   <translation>由覆盖判定。边界域样本按万有引力原则归入引力最大（又大又近）的覆盖。</translation>
  </message>
  <message>
   <source>Covers decide. For a boundary case the K nearest covers vote, and the losses are weighed.</source>
   <translation>由覆盖判定。边界域样本由最近的 K 个覆盖投票，并权衡损失。</translation>
  </message>
  <message>
   <source>Covers decide. Every boundary case is deferred.</source>
   <translation>由覆盖判定。边界域样本一律延迟决策。</translation>
  </message>
  <message>
   <source>Calibrated probabilities from neighbours and covers. The losses are weighed for every case.</source>
   <translation>由近邻和覆盖得出经校准的概率，对每个样本都权衡损失。</translation>
  </message>
  <message>
   <source>Attribute</source>
   <translation>属性</translation>
  </message>
  <message>
   <source>Expected loss</source>
   <translation>期望损失</translation>
  </message>
  <message>
   <source>High-cost error</source>
   <translation>高代价误分类</translation>
  </message>
  <message>
   <source>Defer</source>
   <translation>延迟决策</translation>
  </message>
  <message>
   <source>α and β</source>
   <translation>α 和 β</translation>
  </message>
  <message>
   <source>Boundary region</source>
   <translation>边界域</translation>
  </message>
  <message>
   <source>Share of distance</source>
   <translation>距离占比</translation>
  </message>
  <message>
   <source>Relevance</source>
   <translation>相关度</translation>
  </message>
  <message>
   <source>Held-out case</source>
   <translation>留出样本</translation>
  </message>
  <message>
   <source>The column that holds the true class or value.</source>
   <translation>存放真实类别或真实值的列。</translation>
  </message>
  <message>
   <source>A column that is used to measure how alike two rows are.</source>
   <translation>用于衡量两行相似程度的列。</translation>
  </message>
  <message>
   <source>What a decision costs, given the truth. Any unit will do, such as money or hours.</source>
   <translation>给定真实值时某个决策的代价。单位不限，如金额或工时。</translation>
  </message>
  <message>
   <source>An action's losses, averaged by the probability of each class.</source>
   <translation>某个行动的损失按各类别概率加权的平均值。</translation>
  </message>
  <message>
   <source>A mistake of the dearest kind.</source>
   <translation>代价最高的那一类错误。</translation>
  </message>
  <message>
   <source>Hand the case to a person instead of deciding it.</source>
   <translation>不作判定，将样本交由人工处理。</translation>
  </message>
  <message>
   <source>The largest share of cases to defer. Those that gain most from it come first.</source>
   <translation>延迟决策样本的最大比例。获益最多的样本优先。</translation>
  </message>
  <message>
   <source>The probabilities between which deferring is cheapest.</source>
   <translation>概率介于两者之间时，延迟决策的代价最低。</translation>
  </message>
  <message>
   <source>How many neighbours vote. Automatic picks the K with the least loss inside the training rows.</source>
   <translation>参与投票的近邻个数。“自动”会选取在训练行内损失最小的 K。</translation>
  </message>
  <message>
   <source>A ball around a training row that holds rows of one class only.</source>
   <translation>以某个训练行为中心、只包含同一类别各行的球。</translation>
  </message>
  <message>
   <source>How far a cover reaches from its centre.</source>
   <translation>覆盖从中心向外延伸的距离。</translation>
  </message>
  <message>
   <source>A case inside covers of one class only lies in that class's region.</source>
   <translation>只落在某一类别的覆盖内的样本，属于该类别的区域。</translation>
  </message>
  <message>
   <source>BND: the cases in no cover, or in covers of several classes.</source>
   <translation>BND：不属于任何覆盖，或同时落在多个类别的覆盖内的样本。</translation>
  </message>
  <message>
   <source>Brings numbers in different units to comparable sizes.</source>
   <translation>将单位不同的数值变换到可比的尺度。</translation>
  </message>
  <message>
   <source>The distance between each two levels of a category.</source>
   <translation>分类型属性各取值两两之间的距离。</translation>
  </message>
  <message>
   <source>Multiplies an attribute's part in the distance. 0 leaves it out.</source>
   <translation>属性在距离中所占部分的乘数。0 表示不参与计算。</translation>
  </message>
  <message>
   <source>How much of the mean squared distance comes from this attribute.</source>
   <translation>平均平方距离中有多少来自此属性。</translation>
  </message>
  <message>
   <source>How much this attribute tells about the target, as a share of what all of them tell.</source>
   <translation>此属性提供的目标信息占全部属性所提供信息的比例。</translation>
  </message>
  <message>
   <source>The rows are split into folds. Each is held out in turn and decided from the others.</source>
   <translation>将各行分成若干折，每折轮流留出，并依据其余各折来判定。</translation>
  </message>
  <message>
   <source>A row that was decided by a model that never saw it.</source>
   <translation>由从未见过它的模型来判定的行。</translation>
  </message>
  <message>
   <source>Runs the study again with other folds, to show how much the results vary.</source>
   <translation>换一种分折重新运行研究，以显示结果的波动程度。</translation>
  </message>
  <message>
   <source>Fixes the folds and the ties, so that a study can be repeated exactly.</source>
   <translation>固定分折和平局的处理方式，使研究可以精确复现。</translation>
  </message>
  <message>
   <source>A random part of the rows, with the same class shares as the whole.</source>
   <translation>随机抽取的部分行，各类别比例与整体相同。</translation>
  </message>
  <message>
   <source>Two rows of different classes that are each other's nearest. They are often noise.</source>
   <translation>类别不同且互为最近邻的两行，往往是噪声。</translation>
  </message>
  <message>
   <source>A few training rows that are enough to label all the others rightly.</source>
   <translation>足以正确判定其余所有训练行的少量训练行。</translation>
  </message>
  <message>
   <source>Whether cases given a probability of 30% turn out so 30% of the time.</source>
   <translation>被赋予 30% 概率的样本，是否确有 30% 如此。</translation>
  </message>
  <message>
   <source>Deciding “{action}” when the truth is “{truth}” costs {amount:,.12g}.</source>
   <translation>真实类别为“{truth}”时，判为“{action}”的代价为 {amount:,.12g}。</translation>
  </message>
  <message>
   <source>Decide “{name}” when its probability is at least α = {alpha:.3g}, and “{other}” when it is at most β = {beta:.3g}. Defer in between.</source>
   <translation>“{name}”的概率不低于 α = {alpha:.3g} 时判为该类，不高于 β = {beta:.3g} 时判为“{other}”，介于两者之间则延迟决策。</translation>
  </message>
  <message>
   <source>Deferring when the truth is “{truth}” costs {amount:,.12g}.</source>
   <translation>真实类别为“{truth}”时，延迟决策的代价为 {amount:,.12g}。</translation>
  </message>
  <message>
   <source>Decide “{name}” when its probability is above {alpha:.3g}.</source>
   <translation>“{name}”的概率高于 {alpha:.3g} 时判为该类。</translation>
  </message>
  <message>
   <source>Deferring is always cheaper than deciding “{name}”.</source>
   <translation>延迟决策的代价总是低于判为“{name}”。</translation>
  </message>
  <message>
   <source>Deferring always wins, whatever the data say. Check the losses.</source>
   <translation>无论数据如何，延迟决策总是最优。请检查损失。</translation>
  </message>
  <message>
   <source>Deciding “{action}” always wins, whatever the data say. Check the losses.</source>
   <translation>无论数据如何，判为“{action}”总是最优。请检查损失。</translation>
  </message>
  <message>
   <source>A right decision costs more than a wrong one. Check the losses.</source>
   <translation>正确决策的代价高于错误决策。请检查损失。</translation>
  </message>
  <message>
   <source>Deferring never pays at these losses.</source>
   <translation>在当前损失下，延迟决策从不划算。</translation>
  </message>
  <message>
   <source>For the recommended method there is no clear difference: the saving per case is {saving} (95% interval: {low} to {high}).</source>
   <translation>对推荐方法而言没有显著差异：每样本节省 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The first run.</source>
   <translation>首次运行。</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>运行记录</translation>
  </message>
  <message>
   <source>Loss in run {number}</source>
   <translation>第 {number} 次运行的损失</translation>
  </message>
  <message>
   <source>not comparable</source>
   <translation>不可比较</translation>
  </message>
  <message>
   <source>no clear difference</source>
   <translation>无显著差异</translation>
  </message>
  <message>
   <source>clearly better</source>
   <translation>显著更好</translation>
  </message>
  <message>
   <source>clearly worse</source>
   <translation>显著更差</translation>
  </message>
  <message>
   <source>The change did harm: the loss per case rose by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改使结果变差：每样本损失增加了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>The change helped: the loss per case fell by {saving} (95% interval: {low} to {high}).</source>
   <translation>此更改有效：每样本损失减少了 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Run {later} against run {earlier}</source>
   <translation>第 {later} 次与第 {earlier} 次运行对比</translation>
  </message>
  <message>
   <source>The recommendation went from {old} to {new}.</source>
   <translation>推荐方法由 {old} 变为 {new}。</translation>
  </message>
  <message>
   <source>It clearly helped {methods}.</source>
   <translation>它使 {methods} 显著改善。</translation>
  </message>
  <message>
   <source>It clearly harmed {methods}.</source>
   <translation>它使 {methods} 显著变差。</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Saving</source>
   <translation>节省量</translation>
  </message>
  <message>
   <source>95% low</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% high</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>Result</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>The data file changed.</source>
   <translation>数据文件已更改。</translation>
  </message>
  <message>
   <source>Nothing changed.</source>
   <translation>没有更改。</translation>
  </message>
  <message>
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <source>Against the run before</source>
   <translation>与上次运行相比</translation>
  </message>
  <message>
   <source>What changed</source>
   <translation>更改内容</translation>
  </message>
  <message>
   <source>These runs differ in data, target or losses, so their losses cannot be compared.</source>
   <translation>这些运行的数据、目标或损失设置不同，因此其损失不可比较。</translation>
  </message>
  <message>
   <source>Measured on {cases:,} held-out cases in {folds} folds: each was decided by a model that never saw it.</source>
   <translation>基于 {folds} 折共 {cases:,} 个留出样本测得：每个样本都由从未见过它的模型判定。</translation>
  </message>
  <message>
   <source>The true saving lies between the low and high ends, with 95% confidence.</source>
   <translation>在 95% 的置信水平下，真实节省量介于下限与上限之间。</translation>
  </message>
  <message>
   <source>Decisions of {method} against the truth</source>
   <translation>{method} 的决策与真实值对照</translation>
  </message>
  <message>
   <source>A cover is a ball around a training row that holds rows of one class only.</source>
   <translation>覆盖是以某个训练行为中心、只包含同一类别各行的球。</translation>
  </message>
  <message>
   <source>The loss per case over all repeats. The other figures are of the first.</source>
   <translation>所有重复的每样本损失。其他数字来自第一次。</translation>
  </message>
  <message>
   <source>Mean squared error</source>
   <translation>均方误差</translation>
  </message>
  <message>
   <source>defer</source>
   <translation>延迟决策</translation>
  </message>
  <message>
   <source>Regions</source>
   <translation>区域</translation>
  </message>
  <message>
   <source>The mean over the held-out cases.</source>
   <translation>留出样本上的平均值。</translation>
  </message>
  <message>
   <source>Fold spread</source>
   <translation>折间波动</translation>
  </message>
  <message>
   <source>The standard deviation of the folds' losses.</source>
   <translation>各折损失的标准差。</translation>
  </message>
  <message>
   <source>Per case, against the method “constant”.</source>
   <translation>按每个样本计，以“constant”方法为基准。</translation>
  </message>
  <message>
   <source>The mean size of the errors, in the target's units.</source>
   <translation>误差绝对值的平均，单位与目标相同。</translation>
  </message>
  <message>
   <source>The root of the mean squared error.</source>
   <translation>均方误差的平方根。</translation>
  </message>
  <message>
   <source>1 is perfect; 0 is no better than the mean.</source>
   <translation>1 表示完美；0 表示不比均值更好。</translation>
  </message>
  <message>
   <source>Wrong decisions among those not deferred.</source>
   <translation>未延迟的决策中错误所占的比例。</translation>
  </message>
  <message>
   <source>Truly {name}</source>
   <translation>实为 {name}</translation>
  </message>
  <message>
   <source>Decision ↓ Truth →</source>
   <translation>决策 ↓ 真实值 →</translation>
  </message>
  <message>
   <source>{method} does not decide by region.</source>
   <translation>{method} 不按区域判定。</translation>
  </message>
  <message>
   <source>Mean of repeats</source>
   <translation>重复均值</translation>
  </message>
  <message>
   <source>Spread of repeats</source>
   <translation>重复间波动</translation>
  </message>
  <message>
   <source>Deferred</source>
   <translation>已延迟</translation>
  </message>
  <message>
   <source>The share of cases handed to a person.</source>
   <translation>交由人工处理的样本比例。</translation>
  </message>
  <message>
   <source>Boundary loss</source>
   <translation>边界域损失</translation>
  </message>
  <message>
   <source>The total loss on the boundary cases.</source>
   <translation>边界域样本的总损失。</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <source>Loss of {method}</source>
   <translation>{method} 的损失</translation>
  </message>
  <message>
   <source>There are no notices.</source>
   <translation>没有提示。</translation>
  </message>
  <message>
   <source>No method beats the best constant action.</source>
   <translation>没有方法优于最佳固定行动。</translation>
  </message>
  <message>
   <source>The best constant action is to decide “{action}” every time, which loses {loss} per case.</source>
   <translation>最佳固定行动是一律判为“{action}”，每样本损失为 {loss}。</translation>
  </message>
  <message>
   <source>Use {method}. It is off by {mae} on average, and its mean squared error is {saving} lower than the training mean's (95% interval: {low} to {high}).</source>
   <translation>建议使用 {method}。它平均偏差 {mae}，均方误差比使用训练均值低 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Use {method}. It loses {loss} per case, which saves {saving} against the best constant action (95% interval: {low} to {high}).</source>
   <translation>建议使用 {method}。它的每样本损失为 {loss}，比最佳固定行动节省 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>Only the baseline was run. Add a method to compare with it.</source>
   <translation>只运行了基线。请添加方法与之比较。</translation>
  </message>
  <message>
   <source>{method} is recommended, but it does not clearly beat the baseline.</source>
   <translation>推荐 {method}，但它并未显著优于基线。</translation>
  </message>
  <message>
   <source>No method clearly beats the training mean.</source>
   <translation>没有方法显著优于训练均值。</translation>
  </message>
  <message>
   <source>No method clearly beats the best constant action.</source>
   <translation>没有方法显著优于最佳固定行动。</translation>
  </message>
  <message>
   <source>Always predicting the training mean has a mean squared error of {loss}.</source>
   <translation>一律以训练均值作预测，均方误差为 {loss}。</translation>
  </message>
  <message>
   <source>The best constant action differs between folds, and loses {loss} per case.</source>
   <translation>最佳固定行动因折而异，每样本损失为 {loss}。</translation>
  </message>
  <message>
   <source>The best constant action is to defer every case, which loses {loss} per case.</source>
   <translation>最佳固定行动是一律延迟决策，每样本损失为 {loss}。</translation>
  </message>
  <message>
   <source>On these data {method} cannot be told apart from {others}.</source>
   <translation>在这些数据上，{method} 与 {others} 难分高下。</translation>
  </message>
  <message>
   <source>{method} loses {share:.1%} less.</source>
   <translation>{method} 的损失低 {share:.1%}。</translation>
  </message>
  <message>
   <source>It defers {share:.1%} of the cases to a person.</source>
   <translation>它对 {share:.1%} 的样本延迟决策，交由人工处理。</translation>
  </message>
  <message>
   <source>A slightly lower loss may be luck, so it does not change the recommendation.</source>
   <translation>损失略低可能出于偶然，因此不改变推荐。</translation>
  </message>
  <message>
   <source>{method} loses {loss} per case, a saving of {saving} (95% interval: {low} to {high}).</source>
   <translation>{method} 的每样本损失为 {loss}，节省 {saving}（95% 区间：{low} 至 {high}）。</translation>
  </message>
  <message>
   <source>{method} is clearly better than every other method that was run.</source>
   <translation>{method} 显著优于所运行的其他所有方法。</translation>
  </message>
  <message>
   <source>New row {row:,}</source>
   <translation>新样本第 {row:,} 行</translation>
  </message>
  <message>
   <source>{case}: decide “{action}”.</source>
   <translation>{case}：判为“{action}”。</translation>
  </message>
  <message>
   <source>The truth is “{truth}”, so this costs {cost:,.12g}.</source>
   <translation>真实类别为“{truth}”，因此代价为 {cost:,.12g}。</translation>
  </message>
  <message>
   <source>This is the mean of the most similar training rows (K = {count}). Nearer rows count more.</source>
   <translation>这是最相似的训练行（K = {count}）的均值，越近的行权重越大。</translation>
  </message>
  <message>
   <source>The case lies in no cover, so it is in the boundary region.</source>
   <translation>该样本不属于任何覆盖，因此位于边界域。</translation>
  </message>
  <message>
   <source>It takes the class of the cover with the nearest surface.</source>
   <translation>它取边界最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>It would be deferred, but the review budget goes to cases that gain more.</source>
   <translation>它本应延迟决策，但复核预算已分给获益更多的样本。</translation>
  </message>
  <message>
   <source>No other action is expected to cost less.</source>
   <translation>其他行动的期望损失都不会更低。</translation>
  </message>
  <message>
   <source>{case}: predict {value}.</source>
   <translation>{case}：预测为 {value}。</translation>
  </message>
  <message>
   <source>{case}: defer to a person.</source>
   <translation>{case}：延迟决策，交由人工处理。</translation>
  </message>
  <message>
   <source>The truth is {truth:,.10g}, so it is off by {error}.</source>
   <translation>真实值为 {truth:,.10g}，因此误差为 {error}。</translation>
  </message>
  <message>
   <source>This is the mean of all training rows.</source>
   <translation>这是所有训练行的均值。</translation>
  </message>
  <message>
   <source>This is the mean of the most similar training rows (K = {count}).</source>
   <translation>这是最相似的训练行（K = {count}）的均值。</translation>
  </message>
  <message>
   <source>The case itself is not looked at. The probabilities are the classes' shares of the training rows.</source>
   <translation>不考察样本本身。概率即各类别在训练行中的占比。</translation>
  </message>
  <message>
   <source>Similar training rows were found in {count} ways, shown below. Together they give the probabilities.</source>
   <translation>用 {count} 种方式找到了相似的训练行，如下所示。概率由它们共同得出。</translation>
  </message>
  <message>
   <source>The most similar training rows vote (K = {count}). Their shares are the probabilities.</source>
   <translation>由最相似的训练行（K = {count}）投票，得票比例即为概率。</translation>
  </message>
  <message>
   <source>The most similar training rows vote (K = {count}), and “{name}” gets {share:.0%}.</source>
   <translation>由最相似的训练行（K = {count}）投票，“{name}”得票 {share:.0%}。</translation>
  </message>
  <message>
   <source>The case lies inside covers of “{name}” only.</source>
   <translation>该样本只落在“{name}”的覆盖内。</translation>
  </message>
  <message>
   <source>The case lies inside covers of several classes, so it is in the boundary region.</source>
   <translation>该样本同时落在多个类别的覆盖内，因此位于边界域。</translation>
  </message>
  <message>
   <source>So it takes that class.</source>
   <translation>因此判为该类别。</translation>
  </message>
  <message>
   <source>The nearest covers vote (K = {count}). Their shares are the probabilities.</source>
   <translation>由最近的覆盖（K = {count}）投票，得票比例即为概率。</translation>
  </message>
  <message>
   <source>It takes the class of the cover with the nearest centre.</source>
   <translation>它取中心最近的覆盖的类别。</translation>
  </message>
  <message>
   <source>It takes the class of the cover that pulls hardest: large and near.</source>
   <translation>它取引力最大（又大又近）的覆盖的类别。</translation>
  </message>
  <message>
   <source>This method defers every boundary case.</source>
   <translation>此方法对边界域样本一律延迟决策。</translation>
  </message>
  <message>
   <source>The losses are not weighed.</source>
   <translation>未权衡损失。</translation>
  </message>
  <message>
   <source>Deferring costs less than the risk of any decision.</source>
   <translation>延迟决策的代价低于任何判定的风险。</translation>
  </message>
  <message>
   <source>“{likely}” is more likely, but deciding “{action}” is expected to cost less.</source>
   <translation>“{likely}”的可能性更大，但判为“{action}”的期望损失更低。</translation>
  </message>
  <message>
   <source>Nearer rows count more.</source>
   <translation>越近的行权重越大。</translation>
  </message>
  <message>
   <source>The vote is tied, so the nearest row settles it.</source>
   <translation>票数持平，因此由最近的一行决定。</translation>
  </message>
  <message>
   <source>Action</source>
   <translation>行动</translation>
  </message>
  <message>
   <source>Probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>That this class is the truth.</source>
   <translation>此类别为真实类别的概率。</translation>
  </message>
  <message>
   <source>Row {row:,} was never held out, so it has no decision.</source>
   <translation>第 {row:,} 行从未被留出，因此没有决策。</translation>
  </message>
  <message>
   <source>This multiplies the odds of “{name}” by {factor}.</source>
   <translation>这使“{name}”的几率变为原来的 {factor} 倍。</translation>
  </message>
  <message>
   <source>Where the case differs from these rows:</source>
   <translation>该样本与这些行的差异所在：</translation>
  </message>
  <message>
   <source>Each class's nearest cover</source>
   <translation>各类别最近的覆盖</translation>
  </message>
  <message>
   <source>The most similar rows</source>
   <translation>最相似的行</translation>
  </message>
  <message>
   <source>The cover that holds it</source>
   <translation>包含它的覆盖</translation>
  </message>
  <message>
   <source>The cover that pulls hardest</source>
   <translation>引力最大的覆盖</translation>
  </message>
  <message>
   <source>The covers that voted</source>
   <translation>参与投票的覆盖</translation>
  </message>
  <message>
   <source>The nearest cover</source>
   <translation>最近的覆盖</translation>
  </message>
  <message>
   <source>Similar by the scalings, tables and weights as they are set.</source>
   <translation>按当前设置的缩放、距离表和权重衡量相似度。</translation>
  </message>
  <message>
   <source>Similar in the attributes that tell most about the target.</source>
   <translation>按最能反映目标的属性衡量相似度。</translation>
  </message>
  <message>
   <source>Similar in how each attribute bears on the target.</source>
   <translation>按各属性对目标的影响衡量相似度。</translation>
  </message>
  <message>
   <source>This hardly moves the probabilities.</source>
   <translation>这对概率几乎没有影响。</translation>
  </message>
  <message>
   <source>The case is nearer to this row than any row of another class is.</source>
   <translation>该样本比任何异类行都更靠近此行。</translation>
  </message>
  <message>
   <source>Distance</source>
   <translation>距离</translation>
  </message>
  <message>
   <source>From the case. 0 means identical.</source>
   <translation>与该样本的距离。0 表示完全相同。</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>(unseen level)</source>
   <translation>（未见过的取值）</translation>
  </message>
  <message>
   <source>The case is at distance 0 from these rows.</source>
   <translation>该样本与这些行的距离为 0。</translation>
  </message>
  <message>
   <source>Of the squared distance between the case and these rows.</source>
   <translation>在该样本与这些行的平方距离中所占的比例。</translation>
  </message>
  <message>
   <source>This case</source>
   <translation>此样本</translation>
  </message>
  <message>
   <source>Centre row</source>
   <translation>中心行</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Radius</source>
   <translation>半径</translation>
  </message>
  <message>
   <source>The cover holds the case if the distance is within this.</source>
   <translation>距离在此范围内时，样本即落在该覆盖内。</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <source>Covers it</source>
   <translation>是否覆盖</translation>
  </message>
  <message>
   <source>This row's share of the vote.</source>
   <translation>此行在投票中所占的比例。</translation>
  </message>
  <message>
   <source>The number of training rows in the cover.</source>
   <translation>覆盖内的训练行数。</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Any two different levels are 1 apart.</source>
   <translation>任意两个不同取值的距离均为 1。</translation>
  </message>
  <message>
   <source>Levels lie on a line, in the order of the list.</source>
   <translation>各取值按列表顺序排成一条直线。</translation>
  </message>
  <message>
   <source>Levels lie on a circle, so the last is next to the first.</source>
   <translation>各取值排成一个圆，首尾相邻。</translation>
  </message>
  <message>
   <source>Levels with like class shares lie close. This is from all rows; each fold learns its own.</source>
   <translation>类别比例相近的取值距离也近。此表由全部行得出；每一折会各自学习。</translation>
  </message>
  <message>
   <source>Type a distance into any cell. The way back changes with it.</source>
   <translation>可在任一单元格中输入距离，反向距离会随之改变。</translation>
  </message>
  <message>
   <source>“{a}” to “{b}” is {distance:g}.</source>
   <translation>“{a}”到“{b}”的距离为 {distance:g}。</translation>
  </message>
  <message>
   <source>Distances between the levels of “{name}”</source>
   <translation>“{name}”各取值间的距离</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>应用</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>向上</translation>
  </message>
  <message>
   <source>Down</source>
   <translation>向下</translation>
  </message>
  <message>
   <source>Repair</source>
   <translation>修复</translation>
  </message>
  <message>
   <source>Shortens each distance to the shortest way through other levels.</source>
   <translation>将每个距离缩短为经由其他取值的最短路径长度。</translation>
  </message>
  <message>
   <source>OK</source>
   <translation>确定</translation>
  </message>
  <message>
   <source>These levels look like a cycle: {levels}.</source>
   <translation>这些取值似乎构成循环：{levels}。</translation>
  </message>
  <message>
   <source>These levels look ordered: {levels}.</source>
   <translation>这些取值似乎有序：{levels}。</translation>
  </message>
  <message>
   <source>Drag the levels into order</source>
   <translation>拖动取值以排序</translation>
  </message>
  <message>
   <source>such as {value}</source>
   <translation>例如 {value}</translation>
  </message>
  <message>
   <source>Terms and methods</source>
   <translation>术语与方法</translation>
  </message>
  <message>
   <source>About TriCover</source>
   <translation>关于 TriCover</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>术语</translation>
  </message>
  <message>
   <source>Decide well when mistakes differ in cost.</source>
   <translation>错误代价各不相同，也能做好决策。</translation>
  </message>
  <message>
   <source>Import options for {file}</source>
   <translation>{file} 的导入选项</translation>
  </message>
  <message>
   <source>Read the file</source>
   <translation>读取文件</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Change it if letters look garbled. Any name can be typed.</source>
   <translation>出现乱码时请更改。可输入任意编码名称。</translation>
  </message>
  <message>
   <source>Separator</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>Character</source>
   <translation>字符</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点符号</translation>
  </message>
  <message>
   <source>Header</source>
   <translation>表头</translation>
  </message>
  <message>
   <source>Line</source>
   <translation>行号</translation>
  </message>
  <message>
   <source>Further cells that mean missing, separated by semicolons.</source>
   <translation>其他表示缺失的单元格内容，用英文分号分隔。</translation>
  </message>
  <message>
   <source>Columns: {number:,} of numbers, {category:,} of categories, {text:,} of text.</source>
   <translation>数值列 {number:,} 个，分类列 {category:,} 个，文本列 {text:,} 个。</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>Spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>No header</source>
   <translation>无表头</translation>
  </message>
  <message>
   <source>On a given line</source>
   <translation>在指定行</translation>
  </message>
  <message>
   <source>The file</source>
   <translation>原始文件</translation>
  </message>
  <message>
   <source>As it is read</source>
   <translation>读取结果</translation>
  </message>
  <message>
   <source>Encoding: {encoding}. Separator: {separator}.</source>
   <translation>编码：{encoding}。分隔符：{separator}。</translation>
  </message>
  <message>
   <source>The header is on line {line}.</source>
   <translation>表头在第 {line} 行。</translation>
  </message>
  <message>
   <source>Other</source>
   <translation>其他</translation>
  </message>
  <message>
   <source>Point (1.5)</source>
   <translation>点（1.5）</translation>
  </message>
  <message>
   <source>Comma (1,5)</source>
   <translation>逗号（1,5）</translation>
  </message>
  <message>
   <source>{file} lacks these columns. Pick the one that holds each. The target, “{target}”, may stay empty.</source>
   <translation>{file} 缺少以下各列。请逐一选择对应的列。目标“{target}”可以留空。</translation>
  </message>
  <message>
   <source>Match the columns</source>
   <translation>匹配各列</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>判定新样本</translation>
  </message>
  <message>
   <source>Import options…</source>
   <translation>导入选项…</translation>
  </message>
  <message>
   <source>Suitable files</source>
   <translation>支持的文件</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>Replace {files} in {folder}?</source>
   <translation>要替换 {folder} 中的 {files} 吗？</translation>
  </message>
  <message>
   <source>Replace</source>
   <translation>替换</translation>
  </message>
  <message>
   <source>A table can be edited for 2 to {most} levels, but “{name}” has {count:,}.</source>
   <translation>只能编辑含 2 至 {most} 种取值的距离表，而“{name}”有 {count:,} 种。</translation>
  </message>
  <message>
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Excel 工作簿</translation>
  </message>
  <message>
   <source>Save settings</source>
   <translation>保存设置</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>These results were made with other settings.</source>
   <translation>这些结果是用其他设置得出的。</translation>
  </message>
  <message>
   <source>Export report</source>
   <translation>导出报告</translation>
  </message>
  <message>
   <source>Export study</source>
   <translation>导出研究</translation>
  </message>
  <message>
   <source>Export them anyway</source>
   <translation>仍然导出</translation>
  </message>
  <message>
   <source>Something went wrong</source>
   <translation>出错了</translation>
  </message>
  <message>
   <source>Details</source>
   <translation>详细信息</translation>
  </message>
  <message>
   <source>Copy details</source>
   <translation>复制详细信息</translation>
  </message>
  <message>
   <source>TriCover met a fault of its own. Your work is still open: save it before you go on.</source>
   <translation>TriCover 发生内部错误。您的工作仍处于打开状态，请先保存再继续。</translation>
  </message>
  <message>
   <source>The details are also in {path}.</source>
   <translation>详细信息也已写入 {path}。</translation>
  </message>
  <message>
   <source>These settings read the data in another way. Open the data file itself first.</source>
   <translation>这些设置以另一种方式读取数据。请先打开数据文件本身。</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Open with import options…</source>
   <translation>按导入选项打开…</translation>
  </message>
  <message>
   <source>Recent files</source>
   <translation>最近的文件</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>Load settings…</source>
   <translation>加载设置…</translation>
  </message>
  <message>
   <source>Save settings…</source>
   <translation>保存设置…</translation>
  </message>
  <message>
   <source>Export report…</source>
   <translation>导出报告…</translation>
  </message>
  <message>
   <source>Export study to a folder…</source>
   <translation>将研究导出到文件夹…</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Score a file…</source>
   <translation>判定文件中的新样本…</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Add TriCover to the start menu</source>
   <translation>将 TriCover 添加到开始菜单</translation>
  </message>
  <message>
   <source>The language changes when TriCover next starts.</source>
   <translation>语言将在 TriCover 下次启动时切换。</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Study</source>
   <translation>研究(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>决策依据</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>These shortcuts were added:</source>
   <translation>已添加以下快捷方式：</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Load settings</source>
   <translation>加载设置</translation>
  </message>
  <message>
   <source>A study is running. Stop it and open the other file?</source>
   <translation>研究正在运行。要停止它并打开另一个文件吗？</translation>
  </message>
  <message>
   <source>Starting the engine</source>
   <translation>正在启动引擎</translation>
  </message>
  <message>
   <source>Edit table…</source>
   <translation>编辑距离表…</translation>
  </message>
  <message>
   <source>A number that is only a code can be made a category.</source>
   <translation>仅作代码用的数字可以设为分类型。</translation>
  </message>
  <message>
   <source>Parts of the date</source>
   <translation>日期的成分</translation>
  </message>
  <message>
   <source>Date order</source>
   <translation>日期顺序</translation>
  </message>
  <message>
   <source>Settles dates such as 01/02/2024.</source>
   <translation>决定如何理解 01/02/2024 这类日期。</translation>
  </message>
  <message>
   <source>Ignored</source>
   <translation>忽略</translation>
  </message>
  <message>
   <source>Select a column to change it. Hold Shift or Ctrl to select several.</source>
   <translation>选择一列即可修改。按住 Shift 或 Ctrl 可多选。</translation>
  </message>
  <message>
   <source>{count:,} columns selected</source>
   <translation>已选择 {count:,} 列</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>数值型</translation>
  </message>
  <message>
   <source>Category</source>
   <translation>分类型</translation>
  </message>
  <message>
   <source>It becomes a cyclic attribute.</source>
   <translation>它将成为循环属性。</translation>
  </message>
  <message>
   <source>Month first</source>
   <translation>月在前</translation>
  </message>
  <message>
   <source>Mixed</source>
   <translation>不一致</translation>
  </message>
  <message>
   <source>A weight is a number of 0 or more. Leave it empty for automatic.</source>
   <translation>权重须为不小于 0 的数。留空表示自动。</translation>
  </message>
  <message>
   <source>Automatic means min-max scaling, the equal table and weight 1, but ctk-plus may learn better ones.</source>
   <translation>“自动”指最小-最大缩放、等距表和权重 1，但 ctk-plus 可能学到更好的设置。</translation>
  </message>
  <message>
   <source>Min-max</source>
   <translation>最小-最大</translation>
  </message>
  <message>
   <source>Z-score</source>
   <translation>Z 分数</translation>
  </message>
  <message>
   <source>Robust</source>
   <translation>稳健</translation>
  </message>
  <message>
   <source>Rank</source>
   <translation>秩</translation>
  </message>
  <message>
   <source>Unscaled</source>
   <translation>不缩放</translation>
  </message>
  <message>
   <source>Equal</source>
   <translation>等距</translation>
  </message>
  <message>
   <source>Ordered</source>
   <translation>有序</translation>
  </message>
  <message>
   <source>Cyclic</source>
   <translation>循环</translation>
  </message>
  <message>
   <source>Learned</source>
   <translation>由数据学得</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>自定义</translation>
  </message>
  <message>
   <source>Month</source>
   <translation>月份</translation>
  </message>
  <message>
   <source>Weekday</source>
   <translation>星期</translation>
  </message>
  <message>
   <source>Hour</source>
   <translation>小时</translation>
  </message>
  <message>
   <source>Makes the folds</source>
   <translation>用于分折</translation>
  </message>
  <message>
   <source>Left out</source>
   <translation>不参与</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>Automatic (try cyclic)</source>
   <translation>自动（可试试循环）</translation>
  </message>
  <message>
   <source>Automatic (try ordered)</source>
   <translation>自动（可试试有序）</translation>
  </message>
  <message>
   <source>Attributes</source>
   <translation>属性</translation>
  </message>
  <message>
   <source>{count:,} levels</source>
   <translation>{count:,} 种取值</translation>
  </message>
  <message>
   <source>Names, identifiers and dates are left out unless you make them attributes.</source>
   <translation>名称、标识符和日期默认不参与计算，除非将其设为属性。</translation>
  </message>
  <message>
   <source>Scaling or table</source>
   <translation>缩放或距离表</translation>
  </message>
  <message>
   <source>Find a column</source>
   <translation>查找列</translation>
  </message>
  <message>
   <source>Ignore them</source>
   <translation>忽略这些列</translation>
  </message>
  <message>
   <source>{used:,} of {count:,} columns measure the distance.</source>
   <translation>{count:,} 列中有 {used:,} 列参与距离计算。</translation>
  </message>
  <message>
   <source>These tell next to nothing about the target: {names}.</source>
   <translation>以下列几乎不含目标的信息：{names}。</translation>
  </message>
  <message>
   <source>Measuring their relevance…</source>
   <translation>正在计算相关度…</translation>
  </message>
  <message>
   <source>Cleaning</source>
   <translation>清洗</translation>
  </message>
  <message>
   <source>Until none is left</source>
   <translation>直到全部移除</translation>
  </message>
  <message>
   <source>Removing links makes new ones, so it is repeated.</source>
   <translation>移除连接会产生新的连接，因此需要反复进行。</translation>
  </message>
  <message>
   <source>Off</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Remove both rows</source>
   <translation>两行都移除</translation>
  </message>
  <message>
   <source>Larger class only</source>
   <translation>仅移除多数类</translation>
  </message>
  <message>
   <source>In batches</source>
   <translation>分批</translation>
  </message>
  <message>
   <source>Row by row (Hart)</source>
   <translation>逐行（Hart）</translation>
  </message>
  <message>
   <source>Cleaning (on)</source>
   <translation>清洗（已开启）</translation>
  </message>
  <message>
   <source>Rows with no label, left out: {count:,}</source>
   <translation>因无标签而排除的行数：{count:,}</translation>
  </message>
  <message>
   <source>A number, predicted from the neighbours' mean.</source>
   <translation>数值，由近邻的均值预测。</translation>
  </message>
  <message>
   <source>{count} classes of {least:,} to {most:,} rows</source>
   <translation>{count} 个类别，各有 {least:,} 至 {most:,} 行</translation>
  </message>
  <message>
   <source>Data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>Read as</source>
   <translation>读取为</translation>
  </message>
  <message>
   <source>Whether the target holds classes, or a number to predict.</source>
   <translation>目标是类别，还是待预测的数值。</translation>
  </message>
  <message>
   <source>Notices ({count})</source>
   <translation>提示（{count}）</translation>
  </message>
  <message>
   <source>{name}: {rows:,} rows</source>
   <translation>{name}：{rows:,} 行</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>A number (regression)</source>
   <translation>数值（回归）</translation>
  </message>
  <message>
   <source>Random folds flatter data that have several rows per customer, or that are in time order.</source>
   <translation>若每位客户有多行数据，或数据按时间排列，随机分折会使结果偏于乐观。</translation>
  </message>
  <message>
   <source>Folds and sample ({rows:,} rows)</source>
   <translation>分折与抽样（{rows:,} 行）</translation>
  </message>
  <message>
   <source>Folds and sample</source>
   <translation>分折与抽样</translation>
  </message>
  <message>
   <source>Choose a column</source>
   <translation>选择一列</translation>
  </message>
  <message>
   <source>Study a sample only</source>
   <translation>仅研究抽样数据</translation>
  </message>
  <message>
   <source>Split</source>
   <translation>划分方式</translation>
  </message>
  <message>
   <source>Rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>抽样</translation>
  </message>
  <message>
   <source>At random, stratified</source>
   <translation>分层随机</translation>
  </message>
  <message>
   <source>As a column says</source>
   <translation>按某列指定</translation>
  </message>
  <message>
   <source>Keeping groups together</source>
   <translation>同组不拆分</translation>
  </message>
  <message>
   <source>In time order</source>
   <translation>按时间顺序</translation>
  </message>
  <message>
   <source>Decide {name}</source>
   <translation>判为 {name}</translation>
  </message>
  <message>
   <source>Truth:</source>
   <translation>真实类别：</translation>
  </message>
  <message>
   <source>Allow deferring to a person</source>
   <translation>允许延迟决策，交由人工</translation>
  </message>
  <message>
   <source>Load…</source>
   <translation>加载…</translation>
  </message>
  <message>
   <source>Read the losses from a loss file.</source>
   <translation>从损失文件读取损失。</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Let every mistake cost 1.</source>
   <translation>将每个错误的代价都设为 1。</translation>
  </message>
  <message>
   <source>Enlarge…</source>
   <translation>放大…</translation>
  </message>
  <message>
   <source>Defer at most</source>
   <translation>最多延迟</translation>
  </message>
  <message>
   <source>Select several cells and type a number to set them all.</source>
   <translation>选择多个单元格并输入数值，即可一并设置。</translation>
  </message>
  <message>
   <source>Click a cell and type what it costs.</source>
   <translation>点击单元格并输入其代价。</translation>
  </message>
  <message>
   <source>How K is chosen</source>
   <translation>K 的选取方式</translation>
  </message>
  <message>
   <source>The paper's “maximum radius”.</source>
   <translation>论文中的“最大半径法”。</translation>
  </message>
  <message>
   <source>The paper's “compromise radius”.</source>
   <translation>论文中的“折中半径法”。</translation>
  </message>
  <message>
   <source>The paper's “minimum radius”.</source>
   <translation>论文中的“最小半径法”。</translation>
  </message>
  <message>
   <source>Fixed</source>
   <translation>固定</translation>
  </message>
  <message>
   <source>To its own class's last row</source>
   <translation>到最远的同类行</translation>
  </message>
  <message>
   <source>Halfway to the other class</source>
   <translation>到同类与异类的中点</translation>
  </message>
  <message>
   <source>Up to the other class</source>
   <translation>到最近的异类行</translation>
  </message>
  <message>
   <source>K does not apply to ctk-plus.</source>
   <translation>K 不适用于 ctk-plus。</translation>
  </message>
  <message>
   <source>With two classes, an odd K avoids tied votes.</source>
   <translation>只有两个类别时，K 取奇数可避免平票。</translation>
  </message>
  <message>
   <source>TriCover did not close properly. Your unsaved work on {file} was kept.</source>
   <translation>TriCover 上次未正常关闭。您在 {file} 上未保存的工作已保留。</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <source>Later</source>
   <translation>稍后</translation>
  </message>
  <message>
   <source>Discard the unsaved work on {file} for good?</source>
   <translation>要永久放弃 {file} 上未保存的工作吗？</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <source>1. Open a table of past cases whose outcome you know.</source>
   <translation>1. 打开一张结果已知的历史样本表。</translation>
  </message>
  <message>
   <source>2. Confirm the target, and say what each mistake costs.</source>
   <translation>2. 确认目标，并设定每种错误的代价。</translation>
  </message>
  <message>
   <source>3. Press Run to see which method loses least, and why.</source>
   <translation>3. 点击“运行”，查看哪种方法损失最小及其原因。</translation>
  </message>
  <message>
   <source>Or drop one here: CSV, Excel or a TriCover project.</source>
   <translation>也可将文件拖到此处：CSV、Excel 或 TriCover 项目。</translation>
  </message>
  <message>
   <source>Or try an example</source>
   <translation>或试用示例</translation>
  </message>
  <message>
   <source>Select a case in the Map, Cases or Score tab to see why it was decided as it was.</source>
   <translation>在“分布图”“样本”或“判定新样本”选项卡中选择一个样本，即可查看其决策依据。</translation>
  </message>
  <message>
   <source>Page {number} of {count}</source>
   <translation>第 {number} 页，共 {count} 页</translation>
  </message>
  <message>
   <source>Run a study to see its plots here.</source>
   <translation>运行研究后，图表将显示在此处。</translation>
  </message>
  <message>
   <source>Drawing…</source>
   <translation>正在绘制…</translation>
  </message>
  <message>
   <source>Save plot…</source>
   <translation>保存图表…</translation>
  </message>
  <message>
   <source>Copy plot</source>
   <translation>复制图表</translation>
  </message>
  <message>
   <source>Zoom in</source>
   <translation>放大</translation>
  </message>
  <message>
   <source>Zoom out</source>
   <translation>缩小</translation>
  </message>
  <message>
   <source>Reset zoom</source>
   <translation>重置缩放</translation>
  </message>
  <message>
   <source>Plot</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Save, copy or zoom. Ctrl and the wheel zoom; Shift and a drag move the view.</source>
   <translation>保存、复制或缩放。按住 Ctrl 滚动滚轮可缩放；按住 Shift 拖动可平移视图。</translation>
  </message>
  <message>
   <source>Save plot</source>
   <translation>保存图表</translation>
  </message>
  <message>
   <source>and {count:,} more</source>
   <translation>另有 {count:,} 项</translation>
  </message>
  <message>
   <source>No recovery copy could be kept. {reason}</source>
   <translation>无法保留恢复副本。{reason}</translation>
  </message>
  <message>
   <source>A report's name must end in .html, .pdf or .xlsx, unlike {file}.</source>
   <translation>报告的文件名须以 .html、.pdf 或 .xlsx 结尾，{file} 不符合要求。</translation>
  </message>
  <message>
   <source>This study of {rows:,} rows will take about {time}.</source>
   <translation>这项研究有 {rows:,} 行，约需 {time}。</translation>
  </message>
  <message>
   <source>Run it</source>
   <translation>直接运行</translation>
  </message>
  <message>
   <source>A stratified sample keeps the class shares and gives a first answer sooner.</source>
   <translation>分层抽样可保持各类别比例，并更快得到初步结果。</translation>
  </message>
  <message>
   <source>Run a sample of {rows:,} rows</source>
   <translation>抽样 {rows:,} 行运行</translation>
  </message>
  <message>
   <source>Save your work on {file}?</source>
   <translation>要保存您在 {file} 上的工作吗？</translation>
  </message>
  <message>
   <source>Saving {file}</source>
   <translation>正在保存 {file}</translation>
  </message>
  <message>
   <source>TriCover project</source>
   <translation>TriCover 项目</translation>
  </message>
  <message>
   <source>Make decisions whose mistakes have unequal costs</source>
   <translation>在错误代价不等时做出决策</translation>
  </message>
  <message>
   <source>The shortcut could not be added: {reason}</source>
   <translation>无法添加快捷方式：{reason}</translation>
  </message>
  <message>
   <source>“{path}” is another copy of TriCover. Remove it first.</source>
   <translation>“{path}”是 TriCover 的另一个副本。请先将其移除。</translation>
  </message>
  <message>
   <source>{count:.1f} h</source>
   <translation>{count:.1f} 小时</translation>
  </message>
  <message>
   <source>{count} s</source>
   <translation>{count} 秒</translation>
  </message>
  <message>
   <source>{count} min</source>
   <translation>{count} 分钟</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Cancelled</source>
   <translation>已取消</translation>
  </message>
  <message>
   <source>Cancelling…</source>
   <translation>正在取消…</translation>
  </message>
  <message>
   <source>{rows:,} rows · {columns:,} columns</source>
   <translation>{rows:,} 行 · {columns:,} 列</translation>
  </message>
  <message>
   <source>The study took {time}.</source>
   <translation>研究用时 {time}。</translation>
  </message>
  <message>
   <source>about {time} left</source>
   <translation>约剩 {time}</translation>
  </message>
  <message>
   <source>Summary</source>
   <translation>摘要</translation>
  </message>
  <message>
   <source>Map</source>
   <translation>分布图</translation>
  </message>
  <message>
   <source>Cost curves</source>
   <translation>代价曲线</translation>
  </message>
  <message>
   <source>{shown:,} of {cases:,} held-out cases shown.</source>
   <translation>共 {cases:,} 个留出样本，显示 {shown:,} 个。</translation>
  </message>
  <message>
   <source>All cases</source>
   <translation>全部样本</translation>
  </message>
  <message>
   <source>Selected cases</source>
   <translation>所选样本</translation>
  </message>
  <message>
   <source>Mistakes</source>
   <translation>误判样本</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>筛选</translation>
  </message>
  <message>
   <source>Export table…</source>
   <translation>导出表格…</translation>
  </message>
  <message>
   <source>Selected: {count:,}.</source>
   <translation>已选择：{count:,}。</translation>
  </message>
  <message>
   <source>Filter: text, or age &gt; 40</source>
   <translation>筛选：文本，或 age &gt; 40</translation>
  </message>
  <message>
   <source>Type text to find, or a column's name with =, !=, &lt;, &lt;=, &gt; or &gt;=. Join several with “;”.</source>
   <translation>输入要查找的文本，或用列名加 =、!=、&lt;、&lt;=、&gt; 或 &gt;= 写出条件。多个条件用“;”连接。</translation>
  </message>
  <message>
   <source>Run a study to see the decision for each case.</source>
   <translation>运行研究后即可查看每个样本的决策。</translation>
  </message>
  <message>
   <source>Export kept…</source>
   <translation>导出保留的行…</translation>
  </message>
  <message>
   <source>Export removed…</source>
   <translation>导出移除的行…</translation>
  </message>
  <message>
   <source>Turn cleaning on and run</source>
   <translation>开启清洗并运行</translation>
  </message>
  <message>
   <source>Export table</source>
   <translation>导出表格</translation>
  </message>
  <message>
   <source>Cleaning applies to classes, and this target is a number.</source>
   <translation>清洗只适用于类别，而此目标是数值。</translation>
  </message>
  <message>
   <source>Cleaning is off. It can remove training rows that contradict their nearest neighbour (Tomek links), and rows that no decision needs. Your file is never changed.</source>
   <translation>清洗已关闭。清洗可移除与最近邻相矛盾的训练行（托梅克连接），以及任何决策都用不到的行。您的文件不会被改动。</translation>
  </message>
  <message>
   <source>Run knn or knn-cost to compare the losses.</source>
   <translation>运行 knn 或 knn-cost 以比较损失。</translation>
  </message>
  <message>
   <source>Change cleaning</source>
   <translation>更改清洗设置</translation>
  </message>
  <message>
   <source>Errors by rule</source>
   <translation>各规则的错误</translation>
  </message>
  <message>
   <source>Errors against the cost ratio</source>
   <translation>错误随代价比的变化</translation>
  </message>
  <message>
   <source>Run a method other than the constant one to see this plot.</source>
   <translation>运行 constant 以外的方法即可查看此图。</translation>
  </message>
  <message>
   <source>This plot needs probabilities. Run ctk-plus or knn-cost.</source>
   <translation>此图需要概率。请运行 ctk-plus 或 knn-cost。</translation>
  </message>
  <message>
   <source>Predicted against true</source>
   <translation>预测值与真实值对比</translation>
  </message>
  <message>
   <source>Boundary cases only</source>
   <translation>仅边界域样本</translation>
  </message>
  <message>
   <source>As in the paper: only the cases that the covers leave undecided.</source>
   <translation>与论文一致：只统计覆盖未能判定的样本。</translation>
  </message>
  <message>
   <source>At the best K</source>
   <translation>取最佳 K</translation>
  </message>
  <message>
   <source>Automatic K</source>
   <translation>自动选择 K</translation>
  </message>
  <message>
   <source>Drag the marker, or use the arrow keys, to change the setting.</source>
   <translation>拖动标记或使用方向键即可更改设置。</translation>
  </message>
  <message>
   <source>No rule had a boundary case to decide, so all cases are shown.</source>
   <translation>各规则都没有需要判定的边界域样本，因此显示全部样本。</translation>
  </message>
  <message>
   <source>None of these methods uses K. Run ctk or knn.</source>
   <translation>这些方法都不使用 K。请运行 ctk 或 knn。</translation>
  </message>
  <message>
   <source>Change K</source>
   <translation>更改 K</translation>
  </message>
  <message>
   <source>Change the cost ratio</source>
   <translation>更改代价比</translation>
  </message>
  <message>
   <source>With these losses, no method defers any case.</source>
   <translation>在当前损失下，没有方法会对任何样本延迟决策。</translation>
  </message>
  <message>
   <source>Allow deferring in the losses to see what a review by a person would save.</source>
   <translation>在损失中允许延迟决策，即可查看人工复核能节省多少。</translation>
  </message>
  <message>
   <source>Mark wrong decisions</source>
   <translation>标出错误决策</translation>
  </message>
  <message>
   <source>All folds</source>
   <translation>所有折</translation>
  </message>
  <message>
   <source>Model of all rows</source>
   <translation>基于全部行的模型</translation>
  </message>
  <message>
   <source>Slice</source>
   <translation>切片</translation>
  </message>
  <message>
   <source>Projection</source>
   <translation>投影</translation>
  </message>
  <message>
   <source>Horizontal</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Vertical</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>Run a cover method, such as ctk, to see covers and regions.</source>
   <translation>运行 ctk 等覆盖方法即可查看覆盖和区域。</translation>
  </message>
  <message>
   <source>{done:,} of {count:,} deferred cases are decided. The costliest come first.</source>
   <translation>{count:,} 个延迟决策的样本中已判定 {done:,} 个。代价最高的排在最前。</translation>
  </message>
  <message>
   <source>Review queue</source>
   <translation>复核队列</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Next case</source>
   <translation>下一个样本</translation>
  </message>
  <message>
   <source>Your decision</source>
   <translation>您的决策</translation>
  </message>
  <message>
   <source>Not decided</source>
   <translation>未判定</translation>
  </message>
  <message>
   <source>Each run is listed here. Change a setting and run again, to see whether the change helped.</source>
   <translation>每次运行都会列在此处。更改设置后再次运行，即可查看更改是否有效。</translation>
  </message>
  <message>
   <source>Restore its settings</source>
   <translation>恢复其设置</translation>
  </message>
  <message>
   <source>Go back to the picked run's settings.</source>
   <translation>恢复为所选运行的设置。</translation>
  </message>
  <message>
   <source>Restore run {number}</source>
   <translation>恢复第 {number} 次运行</translation>
  </message>
  <message>
   <source>Run {number}</source>
   <translation>第 {number} 次运行</translation>
  </message>
  <message>
   <source>Compare with</source>
   <translation>比较对象</translation>
  </message>
  <message>
   <source>With import options…</source>
   <translation>使用导入选项…</translation>
  </message>
  <message>
   <source>Type a case…</source>
   <translation>输入样本…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>{method} (recommended)</source>
   <translation>{method}（推荐）</translation>
  </message>
  <message>
   <source>Review queue ({count:,})</source>
   <translation>复核队列（{count:,}）</translation>
  </message>
  <message>
   <source>Scored</source>
   <translation>已判定</translation>
  </message>
  <message>
   <source>Run a study first. Its model then decides new cases here.</source>
   <translation>请先运行研究，之后即可在此用其模型判定新样本。</translation>
  </message>
  <message>
   <source>Score a file of new cases with the same columns, or type in a single case.</source>
   <translation>判定具有相同列的文件中的新样本，或手动输入单个样本。</translation>
  </message>
  <message>
   <source>Remove {file} with its reviews?</source>
   <translation>要移除 {file} 及其复核记录吗？</translation>
  </message>
  <message>
   <source>Rows with this notice: {count:,}. {notice}</source>
   <translation>带此提示的行数：{count:,}。{notice}</translation>
  </message>
  <message>
   <source>At stake</source>
   <translation>风险</translation>
  </message>
  <message>
   <source>The expected loss if it had to be decided now.</source>
   <translation>若必须立即判定时的期望损失。</translation>
  </message>
  <message>
   <source>{method} decides “{action}”.</source>
   <translation>{method} 判为“{action}”。</translation>
  </message>
  <message>
   <source>{method} predicts {value}.</source>
   <translation>{method} 预测为 {value}。</translation>
  </message>
  <message>
   <source>{method} defers this case to a person.</source>
   <translation>{method} 对此样本延迟决策，交由人工处理。</translation>
  </message>
  <message>
   <source>Decide one case</source>
   <translation>判定单个样本</translation>
  </message>
  <message>
   <source>Type the values as they would stand in a file. An empty one counts as missing.</source>
   <translation>请按文件中的写法输入各值。留空视为缺失。</translation>
  </message>
  <message>
   <source>Decide</source>
   <translation>判定</translation>
  </message>
  <message>
   <source>Pick a method in the table to see its decisions everywhere.</source>
   <translation>在表中选择一种方法，各处都会显示它的决策。</translation>
  </message>
  <message>
   <source>Run a study to see which method loses least.</source>
   <translation>运行研究，查看哪种方法损失最小。</translation>
  </message>
  <message>
   <source>Pick a cell to select its cases.</source>
   <translation>点击单元格即可选中其中的样本。</translation>
  </message>
  <message>
   <source>“{text}” is not a number that can be used here.</source>
   <translation>“{text}”不是此处可用的数值。</translation>
  </message>
  <message>
   <source>That is too much for the clipboard. Select fewer rows, or export the table.</source>
   <translation>内容过多，无法放入剪贴板。请少选一些行，或导出表格。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Copy table</source>
   <translation>复制表格</translation>
  </message>
  <message>
   <source>Sort by this column</source>
   <translation>按此列排序</translation>
  </message>
  <message>
   <source>Saved {path}</source>
   <translation>已保存 {path}</translation>
  </message>
  <message>
   <source>There is not enough memory for this. Use a sample, or fewer columns.</source>
   <translation>内存不足。请使用抽样，或减少列数。</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>The study is running.</source>
   <translation>研究正在运行。</translation>
  </message>
  <message>
   <source>Confirm the target and the losses on the left, then press Run.</source>
   <translation>请在左侧确认目标和损失，然后点击“运行”。</translation>
  </message>
  <message>
   <source>Out of date: the settings have changed since these results were made.</source>
   <translation>已过时：得出这些结果后，设置已更改。</translation>
  </message>
 </context>
</TS>
